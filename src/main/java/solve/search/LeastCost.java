package solve.search;

/**
 * Finds the least cost and then the fewest moves, by Dijkstra's method on the pair. Every move adds
 * to the pair even when it costs nothing, so shortest paths have no loops.
 */
public final class LeastCost {
  private static final int DEPTH_BITS = 8;

  private final long mostCost;
  private final Budget budget;
  private final Labels labels;
  private final StateTable table;
  private final Heap open = new Heap();
  private final int bits;
  private boolean overflowed;

  /**
   * Once the table is direct: for each state, the complement of its cost and depth in one int, or 0
   * if that is unknown or does not fit. Most moves improve nothing, and this turns them away with
   * one read of a small array.
   */
  private int[] brief = new int[0];

  private LeastCost(StateSpace<?> space, long mostCost, Budget budget) {
    this.mostCost = mostCost;
    this.bits = space.bits();
    this.budget = budget;
    this.labels = new Labels(space, true);
    this.table = labels.table();
  }

  /** Searches the states that cost at most {@code mostCost} to reach. */
  public static Labels search(StateSpace<?> space, long mostCost, Extent extent, Budget budget) {
    budget.begin("least cost first");
    LeastCost search = new LeastCost(space, mostCost, budget);
    search.run(space, extent);
    if (search.overflowed && search.labels.goals().isEmpty() && mostCost == Long.MAX_VALUE) {
      throw new Overflow("the total time");
    }
    return search.labels;
  }

  private void run(StateSpace<?> space, Extent extent) {
    Moves<?> moves = space.moves(budget);
    long[] state = new long[space.width()];
    relax(space.start(), 0, 0);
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
        return;
      }
      table.get(number, state);
      if (extent != Extent.EVERYTHING && space.isGoal(state)) {
        labels.addGoal(state);
      } else if (!found) {
        moves.from(state);
        expand(moves, depth + 1, cost);
      }
    }
  }

  private void expand(Moves<?> moves, int depth, long spent) {
    if (brief.length == 0 && table.isDirect()) {
      brief = new int[1 << bits];
    }
    while (moves.next()) {
      long cost = spent + moves.cost();
      overflowed |= cost < 0;
      if (cost >= 0 && cost <= mostCost && mayImprove(moves.target(), depth, cost)) {
        relax(moves.target(), depth, cost);
      }
    }
  }

  private boolean mayImprove(long[] state, int depth, long cost) {
    if (brief.length == 0
        || ((cost >>> (Integer.SIZE - 1 - DEPTH_BITS)) | (depth >>> DEPTH_BITS)) != 0) {
      return true;
    }
    int merit = Integer.MAX_VALUE - (((int) cost << DEPTH_BITS) | depth);
    boolean better = merit > brief[(int) state[0]] || merit == 0;
    if (better) {
      brief[(int) state[0]] = merit;
    }
    return better;
  }

  private void relax(long[] state, int depth, long cost) {
    int fresh = table.size();
    int number = table.add(state);
    if (number == fresh
        || cost < labels.cost(number)
        || (cost == labels.cost(number) && depth < labels.depth(number))) {
      labels.set(number, depth, cost);
      open.add(cost, ((long) depth << 32) | number);
      budget.reached(table.size(), depth);
    }
  }
}
