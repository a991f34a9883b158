package solve.search.bitset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import solve.budget.Budget;

/** All the loads that the boat allows, sorted to be taken from a whole layer at once. */
final class Loads {
  /**
   * The loads that have the same travellers among those that number the blocks.
   *
   * @param block those travellers
   * @param work what it takes to unload them all from one block
   */
  record Group(int block, List<LoadBundle> bundles, long work) {}

  private final Banks banks;
  private final long[] masks;
  private final Group[] groups;

  Loads(Banks banks, long[] masks) {
    this.banks = banks;
    this.masks = masks;
    Map<Long, Long> lowSets = new TreeMap<>();
    for (long load : masks) {
      lowSets.merge(load & -Long.SIZE, 1L << load, (some, more) -> some | more);
    }
    Map<Integer, List<LoadBundle>> byBlock = new TreeMap<>();
    lowSets.forEach(
        (high, lowSet) ->
            byBlock
                .computeIfAbsent(banks.block(high), key -> new ArrayList<>())
                .add(new LoadBundle(banks.word(high), lowSet)));
    this.groups =
        byBlock.entrySet().stream()
            .map(entry -> group(entry.getKey(), entry.getValue()))
            .toArray(Group[]::new);
  }

  private Group group(int block, List<LoadBundle> bundles) {
    long work = 0;
    for (LoadBundle bundle : bundles) {
      work += bundle.work(banks.wordsInBlock);
    }
    return new Group(block, bundles, work);
  }

  /** Each load as a mask of travellers, in the order in which they were listed. */
  long[] masks() {
    return masks;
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
  long foresee(int block, Frontier layer, Budget budget) {
    budget.work(1 + groups.length / 4);
    return work(leaving(block, layer));
  }

  /**
   * Sets {@code left} to the banks of a block that a load can leave behind, and returns the work.
   */
  long unload(int block, Frontier layer, long[] left, long[] scratch) {
    Arrays.fill(left, 0);
    List<Group> leaving = leaving(block, layer);
    for (Group group : leaving) {
      long[] source = layer.words(block | group.block());
      for (LoadBundle bundle : group.bundles()) {
        bundle.unload(source, left, scratch);
      }
    }
    return work(leaving) + groups.length / 4;
  }

  private long work(List<Group> leaving) {
    long work = 0;
    for (Group group : leaving) {
      work += group.work() + banks.passWork / 4;
    }
    return work;
  }
}
