package solve.answer;

import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.puzzle.Objective;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Trace;
import solve.search.Result;
import solve.search.Task;

/**
 * What the searches have found out about one puzzle so far: a score that no plan beats, and the
 * best plan. When the two meet, the puzzle is solved. No search reads any of this.
 */
final class Findings implements Consumer<Plan> {
  final Task task;
  private final Objective objective;
  private volatile Score bound = Score.of(0);
  private volatile @Nullable Trace best;

  Findings(Puzzle puzzle, Task.Want want) {
    this.task = new Task(puzzle, want, this);
    this.objective = puzzle.scoring().objective();
  }

  /** Has the referee check a plan, and keeps it if it is the best. */
  @Override
  public void accept(Plan plan) {
    Trace trace = Solver.refereed(task.puzzle(), plan);
    if (best == null || objective.compare(trace.score(), best.score()) < 0) {
      best = trace;
    }
  }

  /** Takes in what a search has proved. */
  void note(Budget ofSearch) {
    long units = ofSearch.provenAmount();
    BigDecimal amount = units == 0 ? BigDecimal.ZERO : task.space().limits().amount(units);
    Score proven = new Score(ofSearch.provenCrossings(), amount, amount);
    if (objective.compare(proven, bound) > 0) {
      bound = proven;
    }
  }

  /** The best plan if it meets the bound, or else a search's own result, if there is one. */
  @Nullable Result settle(@Nullable Result found) {
    Trace plan = best;
    if (plan == null) {
      return found;
    }
    int order = objective.compare(plan.score(), bound);
    if (order < 0 || found instanceof Result.Exhausted) {
      throw new IllegalStateException("a legal plan contradicts a proof");
    }
    return found != null || order > 0
        ? found
        : new Result.Solved(plan.size(), any -> plan.plan(), null);
  }

  Outcome.GaveUp gaveUp(Limit limit) {
    return new Outcome.GaveUp(task.puzzle(), limit, objective.of(bound), best);
  }
}
