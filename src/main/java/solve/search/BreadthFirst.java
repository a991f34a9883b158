package solve.search;

/**
 * Finds the fewest moves. States are expanded in the order of their numbers, which is the order of
 * their depths, so the first goal to be reached is a nearest one.
 */
public final class BreadthFirst {
  private final StateSpace<?> space;
  private final Extent extent;
  private final Budget budget;
  private final Labels labels;
  private final StateTable table;
  private int goalDepth = Integer.MAX_VALUE;

  private BreadthFirst(StateSpace<?> space, Extent extent, Budget budget) {
    this.space = space;
    this.extent = extent;
    this.budget = budget;
    this.labels = new Labels(space, false);
    this.table = labels.table();
  }

  public static Labels search(StateSpace<?> space, Extent extent, Budget budget) {
    budget.begin("breadth-first");
    BreadthFirst search = new BreadthFirst(space, extent, budget);
    search.run();
    return search.labels;
  }

  private void run() {
    Moves<?> moves = space.moves(budget);
    long[] state = new long[space.width()];
    reach(space.start(), 0);
    int earlierLayer = 0;
    int layer = 0;
    for (int depth = 0; layer < table.size() && depth < goalDepth; depth++) {
      // Moves can be undone, so none leads further back than the layer before this one.
      table.retireBefore(earlierLayer);
      earlierLayer = layer;
      for (int end = table.size(); layer < end && depth < goalDepth; layer++) {
        table.get(layer, state);
        moves.from(state);
        expand(moves, depth + 1);
      }
    }
  }

  private void expand(Moves<?> moves, int depth) {
    while (depth <= goalDepth && moves.next()) {
      reach(moves.target(), depth);
    }
  }

  private void reach(long[] state, int depth) {
    int fresh = table.size();
    if (table.add(state) == fresh) {
      labels.set(fresh, depth, 0);
      budget.reached(table.size(), depth);
      if (extent != Extent.EVERYTHING && space.isGoal(state)) {
        labels.addGoal(state);
        goalDepth = extent == Extent.FIRST_GOAL ? 0 : depth;
      }
    }
  }
}
