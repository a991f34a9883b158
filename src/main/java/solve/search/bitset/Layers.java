package solve.search.bitset;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Goal;
import solve.search.Extent;
import solve.space.rules.Constraint;
import solve.space.symmetry.SymmetryClass;

/**
 * Breadth-first search on two banks, 64 states at a time. Each layer is a bitset over the bank that
 * has the boat. Taking every load from it gives the banks left behind; those that are safe and new,
 * turned into their opposites, are the next layer. It takes at most 6 bits for each way to split
 * the travellers, and each block of a layer is worked out on its own, so threads share nothing.
 */
final class Layers implements BlockRunner.Job {
  /** The passes over a block to sift it, record it, turn it round and look through it for goals. */
  private static final int PASSES = 6;

  private final Banks banks;
  private final SafeBanks[] safe;
  private final Loads loads;
  private final Extent extent;
  private final Budget budget;
  private final long start;
  private final Depths depths;
  private final boolean meetsInTheMiddle;

  // The latest layer and its depth, and the layer before it, which the next one overwrites.
  private Frontier layer;
  private Frontier other;
  private int depth;

  /** The making of the next layer, while that is under way. */
  private @Nullable BlockRunner expansion;

  Layers(Banks banks, Loads loads, List<Constraint> rules, Extent extent, Budget budget) {
    boolean alike = rules.stream().allMatch(rule -> rule.holdsAt(0) == rule.holdsAt(1));
    SafeBanks near = new SafeBanks(banks, rules, 0);
    this.banks = banks;
    this.safe = new SafeBanks[] {near, alike ? near : new SafeBanks(banks, rules, 1)};
    this.loads = loads;
    this.extent = extent;
    this.budget = budget;
    this.start = banks.space.start()[0];
    this.depths = new Depths(banks, loads, start);
    this.meetsInTheMiddle = extent == Extent.FIRST_GOAL && alike && endsAreMirrored();
    this.layer = new Frontier(banks);
    this.other = new Frontier(banks);
    layer.add(banks.withBoat(start));
  }

  long size() {
    return depths.size();
  }

  /** Searches to the end, from the block at which the last call ran out of work. */
  Depths run() {
    while (true) {
      if (expansion == null) {
        budget.reached(depths.size(), depth);
        if (layer.size() == 0 || findGoals() || meetMirrorImage()) {
          return depths;
        }
        other.clear();
        expansion = new BlockRunner(banks, this, budget);
      }
      expansion.run();
      expansion = null;
      Frontier next = other;
      other = layer;
      layer = next;
      depth++;
      depths.addLayer(layer.size());
    }
  }

  /** Where the boat is in the latest layer. */
  private int side() {
    return depths.side(depth);
  }

  /** Whether the goal is the start with the banks swapped. */
  private boolean endsAreMirrored() {
    return banks.withBoat(start) == banks.everyone
        && mustEndAt(1 - banks.side(start)) == banks.everyone
        && banks.space.isGoal(new long[] {banks.state(banks.everyone, 1 - banks.side(start))});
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

  private boolean findGoals() {
    int boatGoal = banks.space.puzzle().goal().boat();
    if (boatGoal != Goal.ANYWHERE && boatGoal != side()) {
      return false;
    }
    budget.work(10L * banks.travellers);
    long testWork = (long) banks.travellers + banks.space.safety().at(side()).size();
    List<long[]> goals = new ArrayList<>();
    layer.offer(
        mustEndAt(side()),
        mustEndAt(1 - side()),
        bank -> {
          budget.work(testWork);
          long[] state = {banks.state(bank, side())};
          if (banks.space.isGoal(state)) {
            goals.add(state);
          }
          return extent == Extent.NEAREST_GOALS || goals.isEmpty();
        });
    depths.setGoals(goals, depth);
    return !goals.isEmpty();
  }

  private boolean meetMirrorImage() {
    long middle = meetsInTheMiddle ? layer.shared(other) : -1;
    if (middle < 0) {
      return false;
    }
    budget.work((long) depth * loads.masks().length);
    depths.finishByMirror(banks.state(middle, side()));
    return true;
  }

  @Override
  public long prepare(int block) {
    long work = loads.foresee(block, layer, budget);
    if (work == 0) {
      return 0;
    }
    safe[1 - side()].prepare(block, budget);
    return work + PASSES * banks.passWork;
  }

  @Override
  public long run(int block, long[] left, long[] scratch) {
    long work = loads.unload(block, layer, left, scratch);
    int size = depths.keepNew(depth + 1, block, left, safe[1 - side()].in(block));
    other.putOpposites(block, left, size);
    return work + PASSES * banks.passWork;
  }
}
