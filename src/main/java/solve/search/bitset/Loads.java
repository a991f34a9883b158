package solve.search.bitset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import solve.budget.Budget;
import solve.space.FoldedCrossing;

/** All the loads that the boat allows, sorted to be taken from a whole layer at once. */
final class Loads {
  static final int LOG_OF_MAX_LOADS = 18;

  /** With more loads than this, listing them all costs more than the search can save. */
  static final int MAX_LOADS = 1 << LOG_OF_MAX_LOADS;

  /**
   * The loads that have the same travellers among those that number the blocks.
   *
   * @param block those travellers
   * @param work what it takes to unload them all from one block
   */
  record Group(int block, List<Bundle> bundles, long work) {}

  /** Each load as a mask of travellers, in the order in which they were listed. */
  final long[] masks;

  private final List<Group> groups = new ArrayList<>();

  Loads(Banks banks, List<FoldedCrossing> loads) {
    this.masks = new long[loads.size()];
    for (int load = 0; load < masks.length; load++) {
      for (FoldedCrossing.Part part : loads.get(load).parts()) {
        masks[load] |= Banks.bit(part.group());
      }
    }
    Map<Long, BitSet> lowSets = new TreeMap<>();
    for (long load : masks) {
      BitSet lows = lowSets.computeIfAbsent(load & -Long.SIZE, high -> new BitSet());
      lows.set((int) (load % Long.SIZE));
    }
    Map<Integer, List<Bundle>> byBlock = new TreeMap<>();
    lowSets.forEach(
        (high, lowSet) ->
            byBlock
                .computeIfAbsent(banks.block(high), key -> new ArrayList<>())
                .add(new Bundle(banks.word(high), lowSet.stream().toArray())));
    byBlock.forEach(
        (block, bundles) -> {
          long work = bundles.stream().mapToLong(bundle -> bundle.work(banks.wordsInBlock)).sum();
          groups.add(new Group(block, bundles, work + banks.passWork / 4));
        });
  }

  /** The groups that can leave a bank of this block behind, coming from a bank of the layer. */
  List<Group> leaving(int block, Frontier layer) {
    List<Group> leaving = new ArrayList<>();
    for (Group group : groups) {
      if ((block & group.block()) == 0 && layer.size(block | group.block()) > 0) {
        leaving.add(group);
      }
    }
    return leaving;
  }

  /** The work that {@link #unload} would take, or 0 if it would find nothing. */
  long estimateWork(int block, Frontier layer, Budget budget) {
    budget.work(1 + groups.size() / 4);
    return work(leaving(block, layer));
  }

  /** Sets {@code left} to the banks of a block that a load can leave behind. Returns the work. */
  long unload(int block, Frontier layer, long[] left, long[] scratch) {
    Arrays.fill(left, 0);
    List<Group> leaving = leaving(block, layer);
    for (Group group : leaving) {
      long[] source = layer.words(block | group.block());
      for (Bundle bundle : group.bundles()) {
        bundle.unload(source, left, scratch);
      }
    }
    return work(leaving) + groups.size() / 4;
  }

  private long work(List<Group> leaving) {
    long work = 0;
    for (Group group : leaving) {
      work += group.work();
    }
    return work;
  }

  /**
   * The loads that differ only in the six lowest travellers, and so carry a word to the same word.
   * Taking a load from each bank that contains it is a mask and a shift within the word, and a
   * change of index for the other travellers.
   *
   * <p>Travellers 0, 2 and 7 are the load 0b10_000101. It leaves from the words whose index has the
   * bit 0b10, and there from the bits whose place has 0b101. Each lands 5 places lower, 2 words
   * back.
   *
   * @param word the loads' travellers among those that number the words of a block
   * @param lows for each load, its travellers among the six lowest
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
  record Bundle(int word, int[] lows) {
    // How many words one unit of work moves. The compiler makes vector code of a shift only.
    private static final int SHIFTED = 24;
    private static final int SCATTERED = 6;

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

    /** Adds to {@code left} what remains of each of the banks when one of the loads leaves. */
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
}
