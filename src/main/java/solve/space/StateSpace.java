package solve.space;

import java.math.BigInteger;
import solve.budget.Budget;

/**
 * A graph whose states are bitmasks of a fixed number of {@code long}s.
 *
 * @param <M> how a move is described to the caller
 */
public interface StateSpace<M> {
  /** How many bits a state has, counted from the lowest bit of its first word. */
  int bits();

  long[] start();

  /** Only the words of a state are read; the array may be longer. */
  boolean isGoal(long[] state);

  /** A new cursor over the moves from a state, which charges its work to the budget. */
  Moves<M> successors(Budget budget);

  /** Whether every move can be undone at the same cost, so that predecessors need not be stored. */
  boolean isReversible();

  /** In a reversible space, the move that undoes one. */
  M reverse(M move);

  /** How many distinct moves from a state one move stands for. */
  BigInteger ways(long[] state, M move);

  default int width() {
    return Math.max(1, (bits() + Long.SIZE - 1) / Long.SIZE);
  }
}
