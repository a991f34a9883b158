package solve.search;

import solve.budget.Budget;
import solve.space.StateSpace;

/**
 * Finds the fewest moves. States are expanded in the order of their numbers, which is the order of
 * their depths, so the first goal to be reached is a nearest one.
 */
public final class BreadthFirst<M> extends GraphSearch<M> {
  private int goalDepth = Integer.MAX_VALUE;

  // The state to expand next, its depth, and where its layer begins and ends.
  private int next;
  private int depth;
  private int layer;
  private int layerEnd = 1;

  public BreadthFirst(StateSpace<M> space, Extent extent, Budget budget) {
    super(space, false, extent, budget);
    table.add(space.start());
    discover(space.start(), 0);
  }

  @Override
  public Labels<M> run() {
    while (next < table.size() && depth < goalDepth) {
      table.get(next, state);
      expand();
      if (++next == layerEnd) {
        if (space.isReversible()) {
          // No move leads further back than the layer before its own.
          table.retireBefore(layer);
        }
        layer = layerEnd;
        layerEnd = table.size();
        depth++;
      }
    }
    return labels;
  }

  @Override
  public int depth() {
    return depth;
  }

  private void expand() {
    for (openMoves(); depth < goalDepth && moves.next(); followed++) {
      int fresh = table.size();
      int target = table.add(moves.neighbour());
      if (target == fresh) {
        discover(moves.neighbour(), depth + 1);
      }
      if (target == fresh || (keepsTies && target >= layerEnd)) {
        labels.arrive(next, moves, target);
      }
    }
    followed = 0;
  }

  /** Labels the state that was added last. */
  private void discover(long[] added, int atDepth) {
    labels.set(table.size() - 1, atDepth, 0);
    budget.reached(table.size(), atDepth);
    if (extent != Extent.EVERYTHING && space.isGoal(added)) {
      labels.addGoal(added);
      goalDepth = extent == Extent.FIRST_GOAL ? 0 : atDepth;
    }
  }
}
