package solve.search;

import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Plan;

/** How a search ended. */
public sealed interface Result {
  /**
   * There is a solution, and none is shorter.
   *
   * @param plan makes one such solution, which may take more work
   * @param all every such solution, if {@link Task.Want#EVERY_PLAN} was wanted
   */
  record Solved(int crossings, Function<Budget, Plan> plan, @Nullable AllPlans all)
      implements Result {}

  /**
   * It is proven that there is no solution.
   *
   * @param reachable the states that can be reached, if the proof visited all of them
   */
  record Exhausted(@Nullable Reachable reachable) implements Result {}

  /**
   * This search cannot do the task.
   *
   * @param reason a clause about the search, such as "it needs two banks"
   */
  record Declined(String reason) implements Result {}

  /** All the shortest solutions of a puzzle. */
  interface AllPlans {
    BigInteger count(Budget budget);

    /** Makes the plans one at a time, and passes each on until the action returns false. */
    void list(Budget budget, Predicate<Plan> action);
  }

  /** All the states that can be reached in a puzzle with no solution. */
  interface Reachable {
    StateCount size(Budget budget);

    /** A shortest plan to a state with the fewest travellers away from their goal. */
    Plan furthest(Budget budget);
  }

  /**
   * A number of states.
   *
   * @param folded whether states that differ only by swapping named travellers count as one. If
   *     not, this is the number that {@code solve graph} shows.
   */
  record StateCount(BigInteger states, boolean folded) {}
}
