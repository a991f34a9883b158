package solve.search.heuristic;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.search.Result;
import solve.search.Task;

/**
 * Runs {@link AStar} under the cheapest bounds. It <em>stalls</em> when it has done a certain
 * amount of work, its patience, without getting deeper. Each stall sends some work into stronger
 * {@link Bounds}. When one is ready, A* starts again from the threshold that it had proved.
 */
public final class HeuristicSearch {
  private static final int MAX_TRAVELLERS = 4_000_000;
  private static final int MAX_SEATS = 250;

  // The first patience is a fixed amount of work, plus enough to look at a few states.
  private static final int FIRST_PATIENCE = 150_000;
  private static final int FIRST_PATIENCE_PER_COUNT = 100;

  /** A stall earns the short searches this many times its work. */
  private static final int RETRIES_PER_STALL = 5;

  private final Model model;
  private final Bounds bounds;
  private final long firstPatience;

  /** The seed is fixed, so the same puzzle always gets the same plan. */
  private final Random random = new Random(0);

  /** How much more work the short searches with the guide have had than those without it. */
  private long guidedLead;

  private HeuristicSearch(Model model) {
    this.model = model;
    this.bounds = new Bounds(model);
    long perCount = model.budget.tuning().size(FIRST_PATIENCE_PER_COUNT, 0);
    long fixed = model.budget.tuning().size(FIRST_PATIENCE, 50);
    this.firstPatience = fixed + perCount * model.kinds.length * model.places;
  }

  public static Result run(Task task, Budget budget) {
    return run(task, task.space().limits().deadline(), budget);
  }

  /** Looks only for plans whose amount is at most a ceiling. */
  static Result run(Task task, long ceiling, Budget budget) {
    return withModel(task, ceiling, budget, model -> new HeuristicSearch(model).search());
  }

  /** Runs a search of this package, unless the task needs none or is beyond them. */
  static Result withModel(Task task, long ceiling, Budget budget, Function<Model, Result> search) {
    if (task.want() == Task.Want.EVERY_PLAN) {
      return new Result.Declined("it finds one plan, and cannot count or list them");
    }
    if (task.puzzle().everyone().heads() > MAX_TRAVELLERS) {
      return new Result.Declined("it takes at most " + MAX_TRAVELLERS + " travellers");
    }
    if (task.space().isGoal(task.space().start())) {
      return new Result.Solved(0, any -> new Plan(List.of()), null);
    }
    Model model = new Model(task, ceiling, budget);
    if (model.seats > MAX_SEATS) {
      return new Result.Declined("it takes no boat for more than " + MAX_SEATS);
    }
    return search.apply(model);
  }

  private Result search() {
    AStar search = newSearch(0, false, null);
    long patience = firstPatience;
    while (true) {
      long threshold = search.threshold();
      Result result = search.run(patience);
      boolean mayBeUnlucky = bounds.canGuide() || !model.puzzle.rules().isEmpty();
      if (result == null && search.threshold() == threshold && mayBeUnlucky) {
        result = tryOtherOrders(threshold, patience);
      }
      if (result != null) {
        return result;
      }
      if (bounds.strengthen(patience)) {
        search = newSearch(search.threshold(), bounds.needsGuide(), null);
      } else {
        patience += patience / 2;
      }
    }
  }

  /**
   * An early choice can lead to a dead end that shows only much later, and backing out of it would
   * take too long. So this makes short, fresh searches that try the loads in other orders.
   */
  private @Nullable Result tryOtherOrders(long threshold, long patience) {
    long workLimit = model.budget.workCharged() + RETRIES_PER_STALL * patience;
    Result result = null;
    while (result == null && model.budget.workCharged() < workLimit) {
      boolean guided = bounds.needsGuide() || (bounds.canGuide() && guidedLead <= 0);
      long began = model.budget.workCharged();
      result = newSearch(threshold, guided, random).run(firstPatience + patience / 8);
      guidedLead +=
          !bounds.canGuide() ? 0 : (guided ? 1 : -1) * (model.budget.workCharged() - began);
    }
    return result;
  }

  private AStar newSearch(long threshold, boolean guided, @Nullable Random shuffler) {
    LoadSource.Factory loads = guided ? bounds.newGuide() : LoadEnumerator.factory(model, shuffler);
    return new AStar(model, bounds.current(), loads, Math.max(threshold, bounds.programBound()));
  }
}
