package solve.backend.bitset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The loads that differ only in the six lowest travellers, and so carry a word to the same word.
 * Taking a load from each bank that contains it is a mask and a shift within the word, and a change
 * of index for the other travellers.
 */
final class LoadBundle {
  /**
   * The load's travellers among those that number the blocks, and among those that number words.
   */
  final int block;

  private final int word;
  private final int[] lows;

  private LoadBundle(Banks banks, long high, long lowSet) {
    this.block = banks.block(high);
    this.word = banks.word(high);
    this.lows = BitSet.valueOf(new long[] {lowSet}).stream().toArray();
  }

  static LoadBundle[] of(Banks banks, long[] loads) {
    Map<Long, Long> lowSets = new TreeMap<>();
    for (long load : loads) {
      lowSets.merge(load & -Long.SIZE, 1L << load, (some, more) -> some | more);
    }
    List<LoadBundle> bundles = new ArrayList<>();
    lowSets.forEach((high, lowSet) -> bundles.add(new LoadBundle(banks, high, lowSet)));
    return bundles.toArray(new LoadBundle[0]);
  }

  /**
   * Adds to {@code left} what remains of each bank in {@code banks} when one of the loads leaves.
   */
  void unload(long[] banks, long[] left, long[] scratch) {
    if (word == 0) {
      for (int low : lows) {
        shift(banks, left, Banks.CONTAINING[low], low);
      }
    } else if (lows.length <= 1 << (Integer.bitCount(word) - 1)) {
      for (int low : lows) {
        scatter(banks, left, Banks.CONTAINING[low], low);
      }
    } else {
      // The compiler makes vector code of a shift but not of a scatter, so scatter only once.
      Arrays.fill(scratch, 0);
      for (int low : lows) {
        shift(banks, scratch, Banks.CONTAINING[low], low);
      }
      scatter(scratch, left, -1, 0);
    }
  }

  private static void shift(long[] from, long[] to, long mask, int distance) {
    for (int index = 0; index < from.length; index++) {
      to[index] |= (from[index] & mask) >>> distance;
    }
  }

  private void scatter(long[] from, long[] to, long mask, int distance) {
    for (int index = word; index < from.length; index = (index + 1) | word) {
      to[index ^ word] |= (from[index] & mask) >>> distance;
    }
  }
}
