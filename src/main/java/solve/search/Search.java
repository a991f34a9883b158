package solve.search;

import solve.budget.Budget;

/** A way to search for the shortest plans of a puzzle. */
public interface Search {
  /**
   * Runs until it has solved the puzzle, proved that it has no solution, or declined it. The search
   * charges all its work to the budget, which pauses it while other searches have their turns.
   *
   * @throws solve.budget.GiveUp at one of the budget's limits
   */
  Result run(Task task, Budget budget);
}
