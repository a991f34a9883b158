package solve.backend.bitset;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import solve.puzzle.Goal;
import solve.search.Budget;
import solve.search.Extent;
import solve.space.symmetry.SymmetryClass;

/**
 * Breadth-first search on two banks, 64 states at a time. Each layer is a bitset over the bank that
 * has the boat. Taking every load from it gives the banks left behind; those that are safe and new,
 * turned into their opposites, are the next layer. It takes at most 6 bits for each way to split
 * the travellers, and each block of a layer is worked out on its own, so threads share nothing.
 */
final class Layers {
  private static final int FEWEST_BLOCKS_FOR_THREADS = 64;

  private final Banks banks;
  private final SafeBanks[] safe;
  private final LoadBundle[] bundles;
  private final Extent extent;
  private final Budget budget;
  private final long start;
  private final int loadCount;
  private final Depths depths;
  private final boolean meetsInTheMiddle;

  // The latest layer and its depth, and the layer before it, which the next one overwrites.
  private Frontier layer;
  private Frontier other;
  private int depth;

  Layers(Banks banks, long[] loads, Extent extent, Budget budget) {
    this.banks = banks;
    this.safe = new SafeBanks[] {new SafeBanks(banks, 0), new SafeBanks(banks, 1)};
    this.bundles = LoadBundle.of(banks, loads);
    this.extent = extent;
    this.budget = budget;
    this.start = banks.space.start()[0];
    this.loadCount = loads.length;
    this.depths = new Depths(banks, loads, start);
    this.meetsInTheMiddle = extent == Extent.FIRST_GOAL && isMirrored();
    this.layer = new Frontier(banks);
    this.other = new Frontier(banks);
    layer.startWith(banks.withBoat(start));
  }

  /** Roughly what share of all states is safe. Bitsets that are nearly empty are wasted. */
  double safeShare() {
    return banks.space.safety().tallies().words() == 0
        ? 1
        : Math.min(safe[0].share(), safe[1].share());
  }

  long size() {
    return depths.size();
  }

  /** Searches to the end, from the layer at which the last call ran out of work. */
  Depths run() {
    while (true) {
      budget.reached(depths.size(), depth);
      findGoals();
      long middle = meetsInTheMiddle && depths.goals().isEmpty() ? layer.shared(other) : -1;
      if (middle >= 0) {
        depths.finishByMirror(banks.state(middle, side()));
      }
      if (!depths.goals().isEmpty() || layer.size() == 0) {
        return depths;
      }
      long work = layer.size() * loadCount / (4 * Long.SIZE);
      expand();
      budget.work(work);
    }
  }

  /** Where the boat is in the latest layer. */
  private int side() {
    return banks.side(start) ^ (depth % 2);
  }

  /** Whether the way from the goal back to the start is the same puzzle with the banks swapped. */
  private boolean isMirrored() {
    return banks.withBoat(start) == banks.everyone
        && mustEndAt(1 - banks.side(start)) == banks.everyone
        && banks.space.isGoal(new long[] {banks.state(banks.everyone, 1 - banks.side(start))})
        && banks.space.puzzle().rules().stream()
            .allMatch(rule -> rule.holdsAt(0) == rule.holdsAt(1));
  }

  private long mustEndAt(int place) {
    long travellers = 0;
    for (SymmetryClass one : banks.space.classes()) {
      if (banks.space.puzzle().goal().places().get(one.example(0)) == place) {
        travellers |= Banks.bit(one);
      }
    }
    return travellers;
  }

  private void findGoals() {
    int boatGoal = banks.space.puzzle().goal().boat();
    if (boatGoal == Goal.ANYWHERE || boatGoal == side()) {
      layer.offer(
          mustEndAt(side()),
          mustEndAt(1 - side()),
          bank -> {
            long state = banks.state(bank, side());
            if (banks.space.isGoal(new long[] {state})) {
              depths.addGoal(state, depth);
            }
            return extent == Extent.NEAREST_GOALS || depths.goals().isEmpty();
          });
    }
  }

  /** Makes the next layer, with the common pool's threads taking a block at a time. */
  private void expand() {
    int threads =
        banks.blocks < FEWEST_BLOCKS_FOR_THREADS ? 1 : Runtime.getRuntime().availableProcessors();
    AtomicInteger nextBlock = new AtomicInteger();
    depth++;
    if (threads == 1) {
      expand(nextBlock);
    } else {
      IntStream.range(0, threads).parallel().forEach(thread -> expand(nextBlock));
    }
    Frontier next = other;
    other = layer;
    layer = next;
    depths.addLayer(layer.size());
  }

  private void expand(AtomicInteger nextBlock) {
    long[] left = new long[banks.wordsInBlock];
    long[] scratch = new long[banks.wordsInBlock];
    try {
      for (int block = nextBlock.getAndIncrement();
          block < banks.blocks;
          block = nextBlock.getAndIncrement()) {
        other.putOpposites(block, left, unload(block, left, scratch) ? keepNew(block, left) : 0);
      }
    } finally {
      // A thread that meets a limit stops the others.
      nextBlock.set(banks.blocks);
    }
  }

  /** Finds the banks of one block that can be left behind, and says whether there may be any. */
  private boolean unload(int block, long[] left, long[] scratch) {
    boolean any = false;
    for (LoadBundle bundle : bundles) {
      long[] source = (block & bundle.block) == 0 ? layer.block(block | bundle.block) : null;
      if (source != null) {
        if (!any) {
          Arrays.fill(left, 0);
        }
        bundle.unload(source, left, scratch);
        any = true;
      }
    }
    return any;
  }

  /** Keeps the banks that are safe and new, records them, and returns how many they are. */
  private int keepNew(int block, long[] left) {
    budget.poll();
    long[] allowed = safe[side()].in(block);
    long[] reached = depths.reached[side()].writable(block);
    int size = 0;
    for (int word = 0; word < left.length; word++) {
      left[word] &= allowed[word] & ~reached[word];
      reached[word] |= left[word];
      size += Long.bitCount(left[word]);
    }
    if (size > 0 && (depth & 2) != 0) {
      long[] marks = depths.secondBit[side()].writable(block);
      for (int word = 0; word < left.length; word++) {
        marks[word] |= left[word];
      }
    }
    return size;
  }
}
