package solve.search;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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

  /** There is no solution. The explicit search keeps the states that it visited to prove that. */
  record Exhausted(@Nullable VisitedStates visited) implements Result {}

  /** This search cannot do the task. The reason is a clause such as "it needs two banks". */
  record Declined(String reason) implements Result {}

  /** All the shortest solutions of a puzzle. */
  interface AllPlans {
    BigInteger count(Budget budget);

    /** Makes the plans one at a time, and passes each on until the action returns false. */
    void list(Budget budget, Predicate<Plan> action);

    /**
     * Passes on each path of so many steps, and returns false if the action did so. It walks back
     * from the last steps, which never meets a dead end, and has a stack of its own because a path
     * may have millions of steps.
     */
    static <S> boolean forEachPath(
        List<S> last, int length, Function<S, List<S>> before, Predicate<List<S>> action) {
      // From the end back, the steps that are still to be tried. The first is on the current path.
      Deque<Deque<S>> stack = new ArrayDeque<>(List.of(new ArrayDeque<>(last)));
      while (!stack.element().isEmpty()) {
        while (stack.size() < length) {
          stack.push(new ArrayDeque<>(before.apply(stack.element().element())));
        }
        if (!action.test(stack.stream().map(Deque::element).toList())) {
          return false;
        }
        stack.element().remove();
        while (stack.element().isEmpty() && stack.size() > 1) {
          stack.pop();
          stack.element().remove();
        }
      }
      return true;
    }
  }
}
