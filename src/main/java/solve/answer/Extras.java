package solve.answer;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.budget.Overflow;
import solve.puzzle.Crossing;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.Undefined;
import solve.referee.Referee;

/** Keeps the work of explaining an answer within its share, and its failures from the answer. */
final class Extras {
  static <T> Extra<T> within(Budget budget, long work, Function<Budget, @Nullable T> search) {
    return Extra.within(budget, work, share -> withErrorAsLimit(() -> search.apply(share)));
  }

  /** An extra looks further than the answer, so it may meet an overflow or an undefined cost. */
  static <T extends @Nullable Object> T withErrorAsLimit(Supplier<T> work) {
    try {
      return work.get();
    } catch (Overflow | Undefined e) {
      throw new GiveUp(Limit.ERROR);
    }
  }

  /** A referee who has followed a legal plan. It counts no work itself, so that is charged here. */
  static Referee replay(Puzzle puzzle, List<Crossing> plan, Budget budget) {
    long size = (long) puzzle.cast().size() + puzzle.rules().size();
    budget.work(200 * size + (100L + 10L * puzzle.rules().size()) * plan.size());
    Referee referee = new Referee(puzzle);
    referee.follow(new Plan(plan));
    return referee;
  }
}
