package solve.search.heuristic;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Objective;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;
import solve.search.heuristic.bound.Bounds;
import solve.search.heuristic.model.Model;

/**
 * Runs {@link AStar} under the cheapest bounds. Each time that it stalls, the bounds are refined
 * and it starts again, from the threshold that it had proved.
 */
public final class HeuristicSearch implements Search {
  private static final int MAX_TRAVELLERS = 4_000_000;

  /** Beyond this a plan is so long that a search with smaller nodes does better. */
  private static final int MAX_TRAVELLERS_BY_CHOICE = 100_000;

  private static final int MAX_SEATS = 250;

  /**
   * The work after which a stalled search makes way for the others. The bounds know nothing of
   * rules, so with rules a stall seldom ends.
   */
  private static final long PATIENCE = 300_000_000;

  private static final long PATIENCE_WITH_RULES = 3_000_000;

  private final Task task;
  private final Budget budget;
  private @Nullable Bounds bounds;
  private @Nullable AStar search;
  private long earlierStates;
  private int depthBefore;
  private boolean refining;

  public HeuristicSearch(Task task, Budget budget) {
    this.task = task;
    this.budget = budget;
  }

  @Override
  public Result run() {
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
    depthBefore = search.depth();
    while (true) {
      long patience = patience();
      long refinement = bounds.workToRefine();
      Result result = search.run(Math.min(patience, refinement));
      if (result != null) {
        return result;
      }
      if (patience <= refinement) {
        return new Result.Declined("its bounds are too loose for this puzzle");
      }
      refining = true;
      bounds.refine();
      refining = false;
      earlierStates += search.states();
      search = new AStar(bounds, search.threshold(), budget);
    }
  }

  private Result.@Nullable Declined refusal() {
    Puzzle puzzle = task.puzzle();
    if (task.want() == Task.Want.EVERY_PLAN) {
      return new Result.Declined("it finds one plan, and cannot count or list them");
    }
    int most = task.forced() ? MAX_TRAVELLERS : MAX_TRAVELLERS_BY_CHOICE;
    if (puzzle.everyone().heads() > most) {
      return new Result.Declined("it takes at most " + most + " travellers");
    }
    boolean timed = puzzle.scoring().objective() == Objective.TIME;
    if (!task.forced() && timed && puzzle.river().size() > 2) {
      return new Result.Declined("its bounds on time need two banks");
    }
    return task.needsExplicitSearch();
  }

  private long patience() {
    if (task.forced()) {
      return Budget.UNLIMITED;
    }
    return task.puzzle().rules().isEmpty() ? PATIENCE : PATIENCE_WITH_RULES;
  }

  @Override
  public BigInteger states() {
    return BigInteger.valueOf(earlierStates + (search == null ? 0 : search.states()));
  }

  /**
   * It is on its way to a plan while it gets deeper with hardly a step back. Without rules, a
   * refinement is also worth finishing, since it usually ends the stall.
   */
  @Override
  public boolean isMakingHeadway() {
    if (refining) {
      return task.puzzle().rules().isEmpty();
    }
    return search != null && search.depth() > depthBefore && search.states() <= 2 * search.depth();
  }

  /** Without rules the boat is the whole difficulty, which is what the bounds know. */
  @Override
  public double promise() {
    return task.puzzle().rules().isEmpty() ? 6 : 1;
  }
}
