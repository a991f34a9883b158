package solve.search.heuristic;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Task;
import solve.search.heuristic.bound.Bounds;
import solve.search.heuristic.model.Model;

/**
 * Runs {@link AStar} under the cheapest bounds. Each time that it stalls, the bounds are refined
 * and it starts again, from the threshold that it had proved.
 */
public final class HeuristicSearch {
  private static final int MAX_TRAVELLERS = 4_000_000;

  private static final int MAX_SEATS = 250;

  private final Task task;
  private final Budget budget;
  private @Nullable Bounds bounds;
  private @Nullable AStar search;

  private HeuristicSearch(Task task, Budget budget) {
    this.task = task;
    this.budget = budget;
  }

  public static Result run(Task task, Budget budget) {
    return new HeuristicSearch(task, budget).search();
  }

  private Result search() {
    if (bounds == null || search == null) {
      Result.Declined refusal = refusal();
      if (refusal != null) {
        return refusal;
      }
      Model model = new Model(task.puzzle());
      if (model.isGoal(model.start())) {
        return new Result.Solved(0, any -> new Plan(List.of()), null);
      }
      if (model.seats() > MAX_SEATS) {
        return new Result.Declined("it takes no boat for more than " + MAX_SEATS);
      }
      bounds = new Bounds(model, budget);
      search = new AStar(bounds, 0, budget);
    }
    while (true) {
      Result result = search.run(bounds.workToRefine());
      if (result != null) {
        return result;
      }
      bounds.refine();
      search = new AStar(bounds, search.threshold(), budget);
    }
  }

  private Result.@Nullable Declined refusal() {
    Puzzle puzzle = task.puzzle();
    if (task.want() == Task.Want.EVERY_PLAN) {
      return new Result.Declined("it finds one plan, and cannot count or list them");
    }
    int most = MAX_TRAVELLERS;
    if (puzzle.everyone().heads() > most) {
      return new Result.Declined("it takes at most " + most + " travellers");
    }
    return task.unlessReversible();
  }
}
