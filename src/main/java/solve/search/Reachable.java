package solve.search;

import java.math.BigInteger;
import solve.budget.Budget;
import solve.puzzle.Plan;

/** All the states that can be reached in a puzzle with no solution. */
public interface Reachable {
  /**
   * A number of states.
   *
   * @param folded whether those that differ only by swapping named travellers count as one. If not,
   *     it is the number that {@code solve graph} shows.
   */
  record Size(BigInteger states, boolean folded) {}

  Size size(Budget budget);

  /** A shortest plan to a state with the fewest travellers away from their goal. */
  Plan furthest(Budget budget);
}
