package solve.search;

import java.math.BigInteger;
import solve.budget.GiveUp;
import solve.budget.OutOfWork;

/** One search of one puzzle. It charges all its work to the budget that it began with. */
public interface Search {
  /**
   * Searches until it has solved the puzzle, exhausted it or declined it.
   *
   * @throws OutOfWork if its turn is over. It may be given more work and called again, and then
   *     goes on from about where it was.
   * @throws GiveUp at one of the user's limits
   */
  Result run();

  /** How many states it has reached so far. */
  BigInteger states();

  /** How many times an ordinary turn it deserves, from how likely it is ever to finish. */
  default double promise() {
    return 1;
  }

  /** Whether its last turn went so well that it should have the next one too. */
  default boolean isMakingHeadway() {
    return false;
  }
}
