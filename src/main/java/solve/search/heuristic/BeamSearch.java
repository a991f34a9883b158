package solve.search.heuristic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.budget.Budget;
import solve.search.Result;
import solve.search.StateTable;
import solve.search.Task;
import solve.search.heuristic.Scout.Step;

/**
 * Looks for good plans, and proves nothing. It is a breadth-first search that keeps only a few
 * states of each layer, which a {@link Scout} chooses. Each pass keeps twice as many as the one
 * before, and drops every path that cannot beat the best plan so far.
 */
public final class BeamSearch {
  private static final int FIRST_WIDTH = 4;
  private static final int FIRST_TABLE_WORK = 4_000_000;

  /** A pass ends after this many layers in which no path has got nearer to the goal. */
  private static final int MAX_IDLE_LAYERS = 50;

  private final Task task;
  private final Model model;
  private final Bounds bounds;
  private long best = PathCost.INFINITE;

  private BeamSearch(Task task, Model model) {
    this.task = task;
    this.model = model;
    this.bounds = new Bounds(model);
  }

  /** Offers its plans to the task, and declines when a wider beam would find no better one. */
  public static Result run(Task task, Budget budget) {
    long deadline = task.space().limits().deadline();
    return HeuristicSearch.withModel(
        task, deadline, budget, model -> new BeamSearch(task, model).search());
  }

  private Result search() {
    long tableWork = model.budget.tuning().size(FIRST_TABLE_WORK, 1);
    for (int width = model.budget.tuning().size(FIRST_WIDTH, 1); ; width *= 2) {
      long began = model.budget.workCharged() + tableWork;
      while (bounds.fillTables(began - model.budget.workCharged())) {
        // A finished table ends the call, and the next may fit in the work that is left.
      }
      if (pass(width) < width / 64) {
        return new Result.Declined("it has tried what it can");
      }
      // Without a plan, the likeliest cause is a rule that no table knows yet.
      long work = Math.max(0, model.budget.workCharged() - began);
      tableWork = best == PathCost.INFINITE ? Math.max(work, 2 * tableWork) : work / 3;
    }
  }

  /** Returns the size of the largest layer. */
  private int pass(int width) {
    Scout scout = new Scout(model, bounds.current(), best, width);
    StateTable states = new StateTable(model.space, model.budget.tuning());
    List<Long> costs = new ArrayList<>(List.of(0L));
    states.add(model.space.start());
    List<PathNode> layer = List.of(PathNode.START);
    int largest = 0;
    double leastLeft = Double.MAX_VALUE;
    for (int idle = 0; !layer.isEmpty() && idle < MAX_IDLE_LAYERS; idle++) {
      List<Step> steps = new ArrayList<>();
      layer.forEach(node -> scout.addSteps(node, states.get(node.state()), steps));
      layer = new ArrayList<>();
      Map<Double, Integer> taken = new HashMap<>();
      for (Step step : scout.ranked(steps)) {
        long[] target = requireNonNull(step.load().target());
        long cost = step.from().cost() + model.costs.of(step.load());
        int state = states.find(target);
        if (cost >= best || (state >= 0 && costs.get(state) <= cost)) {
          continue;
        }
        if (model.space.isGoal(target)) {
          best = cost;
          task.offers().accept(new PathNode(state, cost, step.from(), step.load()).plan(model));
        } else if (layer.size() < width
            && taken.merge(step.errands(), 1, Integer::sum) <= 1 + width / 2) {
          // The quota keeps room for paths that take a step back, as some rules demand.
          if (state < 0) {
            state = states.add(target);
            costs.add(cost);
          }
          costs.set(state, cost);
          layer.add(new PathNode(state, cost, step.from(), step.load().closed()));
          if (step.crossingsLeft() + step.errands() < leastLeft) {
            leastLeft = step.crossingsLeft() + step.errands();
            idle = 0;
          }
        }
      }
      largest = Math.max(largest, layer.size());
      model.budget.reached(states.size(), 0);
    }
    return largest;
  }
}
