package solve.search.bitset;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The loads that differ only in the six lowest travellers, and so carry a word to the same word.
 * Taking a load from each bank that contains it is a mask and a shift within the word, and a change
 * of index for the other travellers.
 *
 * <p>Travellers 0, 2 and 7 are the load 0b10_000101. It leaves from the words whose index has the
 * bit 0b10, and there from the bits whose place has 0b101. Each lands 5 places lower, 2 words back.
 */
final class LoadBundle {
  // How many words one unit of work moves. The compiler makes vector code of a shift only.
  private static final int SHIFTED = 24;
  private static final int SCATTERED = 6;

  /** The loads' travellers among those that number the words of a block. */
  final int word;

  /** For each load, its travellers among the six lowest. */
  final int[] lows;

  LoadBundle(int word, long lowSet) {
    this.word = word;
    this.lows = BitSet.valueOf(new long[] {lowSet}).stream().toArray();
  }

  /** The work of unloading a block of so many words. */
  long work(int words) {
    int shift = 1 + words / SHIFTED;
    int scatter = 1 + (words >> Integer.bitCount(word)) / SCATTERED;
    if (word == 0) {
      return (long) lows.length * shift;
    }
    return scattersEach() ? (long) lows.length * scatter : (lows.length + 1L) * shift + scatter;
  }

  /** Whether few enough words take part that it beats shifting them all and scattering once. */
  private boolean scattersEach() {
    return lows.length <= 1 << (Integer.bitCount(word) - 1);
  }

  /**
   * Adds to {@code left} what remains of each bank in {@code banks} when one of the loads leaves.
   */
  void unload(long[] banks, long[] left, long[] scratch) {
    if (word == 0) {
      for (int low : lows) {
        shift(banks, left, Banks.CONTAINING[low], low);
      }
    } else if (scattersEach()) {
      for (int low : lows) {
        scatter(banks, left, Banks.CONTAINING[low], low);
      }
    } else {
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
