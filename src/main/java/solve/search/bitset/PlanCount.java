package solve.search.bitset;

import java.math.BigInteger;
import java.util.List;
import solve.budget.Budget;

/**
 * Counts shortest plans, working back from the goals a layer at a time. Every crossing can be
 * undone, so taking each load from the states that lie on shortest plans at one depth marks those
 * at the depth before, 64 at a time. The ways to finish from one of them are the sum over the
 * states that it leads to.
 */
final class PlanCount implements BlockRunner.Job {
  /** About how many times the work of marking a block it takes to add up its counts. */
  private static final int ADDING = 8;

  private final Banks banks;
  private final Loads loads;
  private final Depths depths;
  private final Budget budget;

  /** The states on shortest plans at one depth, and by block the ways to finish from each. */
  private final class Layer {
    final Frontier states = new Frontier(banks);
    final BlockCounts[] ways = new BlockCounts[banks.blocks];
  }

  private Layer later;
  private Layer earlier;

  /** The depth of the earlier layer. */
  private int depth;

  PlanCount(Banks banks, Depths depths, Budget budget) {
    this.banks = banks;
    this.loads = depths.loads();
    this.depths = depths;
    this.budget = budget;
    this.later = new Layer();
    this.earlier = new Layer();
  }

  BigInteger count() {
    for (long[] goal : depths.goals()) {
      budget.work(1);
      later.states.add(banks.withBoat(goal[0]));
    }
    for (int block = 0; block < banks.blocks; block++) {
      if (later.states.size(block) > 0) {
        later.ways[block] = BlockCounts.ones(later.states.words(block));
      }
    }
    for (depth = depths.depthOf(depths.goals().get(0)) - 1; depth >= 0; depth--) {
      new BlockRunner(banks, this, budget).run();
      later = earlier;
      earlier = new Layer();
    }
    // At depth 0 there is only the start.
    return later.ways[banks.block(banks.withBoat(banks.space.start()[0]))].get(0);
  }

  @Override
  public long prepare(int block) {
    return ADDING * loads.foresee(block, later.states, budget);
  }

  @Override
  public long run(int block, long[] left, long[] scratch) {
    long work = loads.unload(block, later.states, left, scratch) + 2 * banks.passWork;
    int size = depths.keepAt(depth, block, left);
    if (size == 0) {
      return work;
    }
    earlier.states.putOpposites(block, left, size);

    List<Loads.Group> groups = loads.leaving(block, later.states);
    int width = 1;
    for (Loads.Group group : groups) {
      width = Math.max(width, later.ways[block | group.block()].width());
    }
    int opposite = banks.oppositeBlock(block);
    BlockCounts ways = new BlockCounts(earlier.states.words(opposite), width);
    for (Loads.Group group : groups) {
      for (LoadBundle bundle : group.bundles()) {
        work += ways.addAcross(bundle, later.ways[block | group.block()], left);
      }
    }
    ways.carry();
    earlier.ways[opposite] = ways;
    return work + 4 * banks.passWork + (long) size * width / 2;
  }
}
