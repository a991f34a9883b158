package solve.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import solve.budget.Budget;
import solve.space.Moves;
import solve.space.StateSpace;

/**
 * Counts shortest paths. It works back from the goals a layer at a time, keeping for each state on
 * a shortest path the number of ways to finish from there.
 */
public final class PathCount<M> {
  private final StateSpace<M> space;
  private final StateTable states;
  private final List<BigInteger> ways = new ArrayList<>();

  private PathCount(StateSpace<M> space) {
    this.space = space;
    this.states = new StateTable(space);
  }

  /** The number of shortest paths from the start to any of the goals. */
  public static <M> BigInteger of(StateSpace<M> space, Distances<M> distances, Budget budget) {
    if (distances.goals().isEmpty()) {
      return BigInteger.ZERO;
    }
    Moves<M> moves = distances.predecessors(budget);
    long[] state = new long[space.width()];
    PathCount<M> layer = new PathCount<>(space);
    for (long[] goal : distances.goals()) {
      layer.add(goal, BigInteger.ONE);
    }
    for (int depth = distances.depthOf(distances.goals().get(0)); depth > 0; depth--) {
      PathCount<M> earlier = new PathCount<>(space);
      for (int number = 0; number < layer.states.size(); number++) {
        layer.states.get(number, state);
        moves.of(state);
        earlier.addAll(
            moves, distances, depth - 1, distances.costOf(state), layer.ways.get(number));
        budget.work(layer.ways.get(number).bitLength() / Long.SIZE);
      }
      layer = earlier;
    }
    return layer.ways.get(0);
  }

  private void addAll(
      Moves<M> moves, Distances<M> distances, int depth, long cost, BigInteger onward) {
    while (moves.next()) {
      if (distances.isAt(moves.neighbour(), depth, cost - moves.cost())) {
        BigInteger parallel = space.ways(moves.neighbour(), moves.move());
        add(
            moves.neighbour(),
            parallel.equals(BigInteger.ONE) ? onward : onward.multiply(parallel));
      }
    }
  }

  private void add(long[] state, BigInteger more) {
    int number = states.add(state);
    if (number == ways.size()) {
      ways.add(more);
    } else {
      ways.set(number, ways.get(number).add(more));
    }
  }
}
