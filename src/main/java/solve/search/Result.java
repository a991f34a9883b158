package solve.search;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Plan;

/** How a search ended, unless it ran out of work. What only some searches can offer may be null. */
public sealed interface Result {
  /**
   * There is a solution, and none is shorter.
   *
   * @param plan makes one such solution, which may take more work
   * @param all every one of them, which must be there if {@link Task.Want#EVERY_PLAN} was wanted
   */
  record Solved(int crossings, Function<Budget, Plan> plan, @Nullable ShortestPlans all)
      implements Result {}

  /**
   * It is proven that there is no solution.
   *
   * @param reachable what can be reached, if the proof went by way of every state
   */
  record Exhausted(@Nullable Reachable reachable) implements Result {}

  /**
   * This search does not take the task.
   *
   * @param reason a clause about the search, such as "it needs two banks"
   */
  record Declined(String reason) implements Result {}
}
