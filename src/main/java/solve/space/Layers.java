package solve.space;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.puzzle.Puzzle;
import solve.search.Budget;
import solve.search.Distances;
import solve.search.Extent;

/**
 * Breadth-first search on two banks, 64 states at a time. Each layer is a bitset over the bank that
 * has the boat. Taking every load from it gives the banks left behind; those that are safe and new,
 * turned into their opposites, are the next layer. It takes at most 6 bits for each way to split
 * the travellers, and each block of a layer is worked out on its own, so threads share nothing.
 */
public final class Layers {
  public static final int MOST_TRAVELLERS = 32;

  /** With more loads than this, listing them all costs more than the search can save. */
  private static final int MOST_LOADS = 1 << 18;

  private static final int FEWEST_BLOCKS_FOR_THREADS = 64;

  private final Banks banks;
  private final long[] loads;
  private final SafeBanks[] safe;
  private final Budget budget;

  private Layers(Banks banks, long[] loads, Budget budget) {
    this.banks = banks;
    this.loads = loads;
    this.safe = new SafeBanks[] {new SafeBanks(banks, 0), new SafeBanks(banks, 1)};
    this.budget = budget;
  }

  /** Prepares the search of a {@link Folding#SPELLED_OUT} space, unless it has too many loads. */
  public static @Nullable Layers of(RiverSpace space, Budget budget) {
    LoadList listed = LoadList.whole(space, 0, 1, MOST_LOADS, budget);
    if (listed == null) {
      return null;
    }
    long[] loads = new long[listed.size];
    for (int load = 0; load < loads.length; load++) {
      for (Shift shift : listed.back(load, 0, 1).undone) {
        loads[load] |= Banks.bit(shift.source);
      }
    }
    return new Layers(new Banks(space), loads, budget);
  }

  /** Roughly what share of all states is safe. Bitsets that are nearly empty are wasted. */
  public double safeShare() {
    return banks.space.safety.words == 0 ? 1 : Math.min(safe[0].share(), safe[1].share());
  }

  public Distances search(Extent extent) {
    budget.begin("breadth-first, 64 states at a time");
    long start = banks.space.start()[0];
    boolean meetInTheMiddle = extent == Extent.FIRST_GOAL && isMirrored(start);
    LoadBundle[] bundles = LoadBundle.of(banks, loads);
    Depths depths = new Depths(banks, loads, start);
    Frontier[] frontiers = {new Frontier(banks), new Frontier(banks)};
    frontiers[0].startWith(banks.withBoat(start));
    for (int depth = 0; ; depth++) {
      Frontier layer = frontiers[depth % 2];
      Frontier next = frontiers[(depth + 1) % 2];
      int side = banks.side(start) ^ (depth % 2);
      budget.reached(depths.size(), depth);
      if (extent != Extent.EVERYTHING) {
        findGoals(layer, side, depth, extent, depths);
      }
      long middle = meetInTheMiddle && depths.goals().isEmpty() ? layer.shared(next) : -1;
      if (middle >= 0) {
        depths.finishByMirror(banks.state(middle, side));
      }
      if (!depths.goals().isEmpty() || layer.size() == 0) {
        return depths;
      }
      budget.work(layer.size() * loads.length / (4 * Long.SIZE));
      expand(new Step(layer, next, bundles, depths, 1 - side, depth + 1));
      depths.addLayer(next.size());
    }
  }

  /** Whether the way from the goal back to the start is the same puzzle with the banks swapped. */
  private boolean isMirrored(long start) {
    Puzzle puzzle = banks.space.puzzle;
    return banks.withBoat(start) == banks.everyone
        && Arrays.stream(banks.space.layout.slots)
            .allMatch(slot -> slot.pattern != banks.side(start) || slot.misplaced > 0)
        && banks.space.isGoal(new long[] {banks.state(banks.everyone, 1 - banks.side(start))})
        && puzzle.rules().stream().allMatch(rule -> rule.holdsAt(0) == rule.holdsAt(1));
  }

  private void findGoals(Frontier layer, int side, int depth, Extent extent, Depths depths) {
    long needed = 0;
    long barred = 0;
    for (Slot slot : banks.space.layout.slots) {
      needed |= slot.misplaced > 0 && slot.pattern != side ? Banks.bit(slot) : 0;
      barred |= slot.misplaced > 0 && slot.pattern == side ? Banks.bit(slot) : 0;
    }
    int boatGoal = banks.space.puzzle.goal().boat();
    if (boatGoal == Goal.ANYWHERE || boatGoal == side) {
      layer.offer(
          needed,
          barred,
          bank -> {
            long state = banks.state(bank, side);
            budget.work(banks.travellers);
            if (banks.space.isGoal(new long[] {state})) {
              depths.addGoal(state, depth);
            }
            return extent == Extent.NEAREST_GOALS || depths.goals().isEmpty();
          });
    }
  }

  /** The making of one layer, which has the boat on {@code side}. */
  private static final class Step {
    final Frontier from;
    final Frontier to;
    final LoadBundle[] bundles;
    final Depths depths;
    final int side;
    final int depth;
    final AtomicInteger nextBlock = new AtomicInteger();

    Step(Frontier from, Frontier to, LoadBundle[] bundles, Depths depths, int side, int depth) {
      this.from = from;
      this.to = to;
      this.bundles = bundles;
      this.depths = depths;
      this.side = side;
      this.depth = depth;
    }
  }

  private void expand(Step step) {
    int threads =
        banks.blocks < FEWEST_BLOCKS_FOR_THREADS ? 1 : Runtime.getRuntime().availableProcessors();
    Crew.run(
        threads,
        () -> {
          long[] left = new long[banks.wordsInBlock];
          long[] scratch = new long[banks.wordsInBlock];
          try {
            for (int block = step.nextBlock.getAndIncrement();
                block < banks.blocks;
                block = step.nextBlock.getAndIncrement()) {
              step.to.putOpposites(
                  block, left, unload(step, block, left, scratch) ? keepNew(step, block, left) : 0);
            }
          } finally {
            step.nextBlock.set(banks.blocks);
          }
        });
  }

  /** Finds the banks of one block that can be left behind, and says whether there may be any. */
  private boolean unload(Step step, int block, long[] left, long[] scratch) {
    boolean any = false;
    for (LoadBundle bundle : step.bundles) {
      long[] source = (block & bundle.block) == 0 ? step.from.block(block | bundle.block) : null;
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
  private int keepNew(Step step, int block, long[] left) {
    budget.poll();
    long[] allowed = safe[step.side].in(block);
    long[] reached = step.depths.reached[step.side].writable(block);
    int size = 0;
    for (int word = 0; word < left.length; word++) {
      left[word] &= allowed[word] & ~reached[word];
      reached[word] |= left[word];
      size += Long.bitCount(left[word]);
    }
    if (size > 0 && (step.depth & 2) != 0) {
      long[] marks = step.depths.secondBit[step.side].writable(block);
      for (int word = 0; word < left.length; word++) {
        marks[word] |= left[word];
      }
    }
    return size;
  }
}
