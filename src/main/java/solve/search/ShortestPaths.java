package solve.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import solve.budget.Budget;
import solve.space.Moves;
import solve.space.StateSpace;

/**
 * The shortest paths to one state, one at a time. Walking back through states that are one step
 * nearer the start never meets a dead end, so the first path costs no more than its length.
 */
public final class ShortestPaths<M> {
  private final Distances<M> distances;
  private final Moves<M> moves;
  private final int width;
  private final long[] state;

  // For each depth on the current path: its state, its cost, and which move leads back from it.
  private final long[] states;
  private final long[] costs;
  private final long[] choices;
  private final List<M> path;

  /** Starts on the first path to {@code end}. */
  public ShortestPaths(StateSpace<M> space, Distances<M> distances, long[] end, Budget budget) {
    this.distances = distances;
    this.moves = distances.predecessors(budget);
    this.width = space.width();
    this.state = new long[width];
    int length = distances.depthOf(end);
    this.states = new long[(length + 1) * width];
    this.costs = new long[length + 1];
    this.choices = new long[length + 1];
    this.path = new ArrayList<>(length);
    System.arraycopy(end, 0, states, length * width, width);
    costs[length] = distances.costOf(end);
    descend(length);
  }

  /** The moves of the current path, from the start. */
  public List<M> path() {
    List<M> forward = new ArrayList<>(path);
    Collections.reverse(forward);
    return forward;
  }

  /** Changes to the next path, or returns false if this was the last. */
  public boolean advance() {
    for (int depth = 1; depth < costs.length; depth++) {
      path.remove(path.size() - 1);
      if (stepBack(depth, choices[depth] + 1)) {
        descend(depth - 1);
        return true;
      }
    }
    return false;
  }

  private void descend(int from) {
    for (int depth = from; depth > 0; depth--) {
      if (!stepBack(depth, 0)) {
        throw new IllegalStateException("no way back from depth " + depth);
      }
    }
  }

  private boolean stepBack(int depth, long firstChoice) {
    System.arraycopy(states, depth * width, state, 0, width);
    moves.of(state);
    for (long choice = 0; moves.next(); choice++) {
      if (choice >= firstChoice
          && distances.isAt(moves.neighbour(), depth - 1, costs[depth] - moves.cost())) {
        System.arraycopy(moves.neighbour(), 0, states, (depth - 1) * width, width);
        costs[depth - 1] = costs[depth] - moves.cost();
        choices[depth] = choice;
        path.add(moves.move());
        return true;
      }
    }
    return false;
  }
}
