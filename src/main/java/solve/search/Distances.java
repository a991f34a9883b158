package solve.search;

import java.util.List;
import java.util.function.Consumer;
import solve.budget.Budget;
import solve.space.Moves;

/** What a search has found: how far from the start each state that it reached is. */
public interface Distances<M> {
  /** The nearest goals. If there are none, every state has been reached and none is a goal. */
  List<long[]> goals();

  /** How many states were reached. */
  long size();

  /** The moves on a shortest path to a state that was reached. */
  int depthOf(long[] state);

  long costOf(long[] state);

  /** A cursor over moves into a state, with the last move of every shortest path among them. */
  Moves<M> predecessors(Budget budget);

  /** Whether a predecessor of some state at {@code depth + 1} lies at exactly this distance. */
  boolean isAt(long[] neighbour, int depth, long cost);

  /** Passes each state that was reached, in a buffer that is used again. */
  void forEach(Consumer<long[]> action);
}
