package solve.answer;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.puzzle.Puzzle;
import solve.search.Result;

/** Passes on shortest solutions one at a time, with a warning if very many are coming. */
final class Listing {
  /** Beyond this many solutions, a listing first says how many are coming. */
  private static final BigInteger LONG_LISTING = BigInteger.valueOf(10_000);

  /** The work that counting may take before the first solution is listed. */
  private static final long BRIEF_COUNT = 30_000_000;

  private final long limit;
  private final Consumer<Outcome.Solved> each;
  private final Consumer<BigInteger> warning;
  private long listed;
  private Outcome.@Nullable Solved latest;

  Listing(long limit, Consumer<Outcome.Solved> each, Consumer<BigInteger> warning) {
    this.limit = limit;
    this.each = each;
    this.warning = warning;
  }

  /** Returns the last solution that was listed. */
  Outcome.Solved run(Puzzle puzzle, Result.AllPlans all, Budget budget) {
    boolean isShort = limit <= LONG_LISTING.longValue();
    // A slow count must not delay the first solutions, so it is put off until the warning is due.
    BigInteger count =
        isShort ? BigInteger.ZERO : Extra.within(budget, BRIEF_COUNT, all::count).found();
    if (count != null) {
      warnOf(count);
    }
    all.list(
        budget,
        plan -> {
          if (count == null && listed == LONG_LISTING.longValue()) {
            warnOf(all.count(budget));
          }
          latest = Solver.solved(puzzle, plan, null);
          each.accept(latest);
          return ++listed < limit;
        });
    return requireNonNull(latest);
  }

  private void warnOf(BigInteger count) {
    BigInteger coming = limit == Budget.UNLIMITED ? count : count.min(BigInteger.valueOf(limit));
    if (coming.compareTo(LONG_LISTING) > 0) {
      warning.accept(coming);
    }
  }
}
