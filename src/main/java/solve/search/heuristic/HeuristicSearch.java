package solve.search.heuristic;

import java.util.List;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.search.Result;
import solve.search.Task;

/**
 * Runs {@link AStar} under the cheapest bounds. Each time that it stalls, some work goes into
 * stronger {@link Bounds}. When one is ready, A* starts again from the threshold that it had
 * proved.
 */
public final class HeuristicSearch {
  private static final int MAX_TRAVELLERS = 4_000_000;
  private static final int MAX_SEATS = 250;

  /** The first stall is this much work, and a few times what it takes to look at one state. */
  private static final long FIRST_PATIENCE = 200_000;

  private static final long FIRST_PATIENCE_PER_COUNT = 100;

  private HeuristicSearch() {}

  public static Result run(Task task, Budget budget) {
    if (task.want() == Task.Want.EVERY_PLAN) {
      return new Result.Declined("it finds one plan, and cannot count or list them");
    }
    if (task.puzzle().everyone().heads() > MAX_TRAVELLERS) {
      return new Result.Declined("it takes at most " + MAX_TRAVELLERS + " travellers");
    }
    if (task.space().isGoal(task.space().start())) {
      return new Result.Solved(0, any -> new Plan(List.of()), null);
    }
    Model model = new Model(task);
    if (model.seats > MAX_SEATS) {
      return new Result.Declined("it takes no boat for more than " + MAX_SEATS);
    }
    Bounds bounds = new Bounds(model, budget);
    AStar search = bounds.newSearch(0);
    long patience = FIRST_PATIENCE + FIRST_PATIENCE_PER_COUNT * model.kinds.length * model.places;
    while (true) {
      Result result = search.run(patience);
      if (result != null) {
        return result;
      }
      if (bounds.strengthen(patience)) {
        search = bounds.newSearch(search.threshold());
      } else {
        patience += patience / 2;
      }
    }
  }
}
