package solve.search;

import solve.budget.Budget;
import solve.budget.Overflow;
import solve.space.StateSpace;

/**
 * Finds the least cost and then the fewest moves, by Dijkstra's method on the pair. Every move adds
 * to the pair even when it costs nothing, so shortest paths have no loops.
 */
public final class Dijkstra<M> extends GraphSearch<M> {
  private static final int DEPTH_BITS = 8;

  private final long mostCost;
  private final Heap open = new Heap();
  private boolean overflowed;
  private int deepest;

  /**
   * Once the table is direct: for each state, the complement of its cost and depth in one int, or 0
   * if that is unknown or does not fit. Most moves improve nothing, and this turns them away with
   * one read of a small array.
   */
  private int[] brief = new int[0];

  /** The number of the state being expanded, or -1 between two. */
  private int current = -1;

  /** Searches the states that cost at most {@code mostCost} to reach. */
  public Dijkstra(StateSpace<M> space, long mostCost, Extent extent, Budget budget) {
    super(space, true, extent, budget);
    this.mostCost = mostCost;
    label(table.add(space.start()), 0, 0);
  }

  @Override
  public Labels<M> run() {
    while (current >= 0 || takeNext()) {
      expand(labels.depth(current) + 1, labels.cost(current));
      current = -1;
    }
    if (overflowed && labels.goals().isEmpty() && mostCost == Long.MAX_VALUE) {
      throw new Overflow("the total time or cost");
    }
    return labels;
  }

  @Override
  public int depth() {
    return deepest;
  }

  /** Collects goals until it comes to a state to expand, or returns false if none is worth it. */
  private boolean takeNext() {
    while (!open.isEmpty()) {
      long cost = open.leastKey();
      int depth = (int) (open.leastTie() >>> 32);
      int number = (int) open.leastTie();
      open.removeLeast();
      if (labels.cost(number) != cost || labels.depth(number) != depth) {
        continue;
      }
      boolean found = !labels.goals().isEmpty();
      if (found
          && (extent == Extent.FIRST_GOAL || !labels.isAt(labels.goals().get(0), depth, cost))) {
        return false;
      }
      table.get(number, state);
      if (extent != Extent.EVERYTHING && space.isGoal(state)) {
        labels.addGoal(state);
      } else if (!found) {
        current = number;
        deepest = Math.max(deepest, depth);
        return true;
      }
    }
    return false;
  }

  private void expand(int depth, long spent) {
    if (brief.length == 0 && table.isDirect() && !keepsTies) {
      brief = new int[1 << space.bits()];
    }
    for (openMoves(); moves.next(); followed++) {
      long cost = spent + moves.cost();
      overflowed |= cost < 0;
      if (cost >= 0 && cost <= mostCost && mayImprove(moves.neighbour(), depth, cost)) {
        relax(depth, cost);
      }
    }
    followed = 0;
  }

  private boolean mayImprove(long[] target, int depth, long cost) {
    if (brief.length == 0
        || ((cost >>> (Integer.SIZE - 1 - DEPTH_BITS)) | (depth >>> DEPTH_BITS)) != 0) {
      return true;
    }
    int merit = Integer.MAX_VALUE - (((int) cost << DEPTH_BITS) | depth);
    boolean better = merit > brief[(int) target[0]] || merit == 0;
    if (better) {
      brief[(int) target[0]] = merit;
    }
    return better;
  }

  private void relax(int depth, long cost) {
    int fresh = table.size();
    int target = table.add(moves.neighbour());
    int order = target == fresh ? -1 : Long.compare(cost, labels.cost(target));
    if (order == 0) {
      order = Integer.compare(depth, labels.depth(target));
    }
    if (order < 0) {
      label(target, depth, cost);
    }
    if (order < 0 || (order == 0 && keepsTies)) {
      labels.arrive(current, moves, target);
    }
  }

  private void label(int number, int depth, long cost) {
    labels.set(number, depth, cost);
    open.add(cost, ((long) depth << 32) | number);
    budget.reached(table.size(), depth);
  }
}
