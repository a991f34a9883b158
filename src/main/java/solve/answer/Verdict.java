package solve.answer;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import solve.budget.Limit;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Keyword;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.referee.Referee;

/**
 * The judgement on somebody's own answer. Whatever takes a search, and is not needed to judge, is
 * looked for only when it is asked for.
 *
 * @param score the number and time of all the crossings as written, and the cost of the legal ones
 * @param referee stands where the plan ends, unless that is illegal
 * @param fault for an illegal plan, what is wrong
 */
public record Verdict(
    Checker checker,
    Attempt attempt,
    Kind kind,
    Score score,
    Referee referee,
    @Nullable Fault fault) {
  /** The verdicts. */
  public enum Kind implements Keyword {
    SHORTEST,
    LONGER,
    VALID,
    RIGHTLY_IMPOSSIBLE,
    ILLEGAL,
    UNFINISHED,
    WRONGLY_IMPOSSIBLE,
    LIMIT
  }

  /**
   * What a search from some state found, without its plan.
   *
   * @param score that of the best plan that is known, or null if none is
   * @param next the first crossing of that plan, if it was asked for and the plan is proven best
   * @param limit what ran out, or null if the plan is proven best, or proven not to exist
   * @param atLeast at a limit, a proven bound on what is minimized
   */
  public record Best(
      @Nullable Score score, @Nullable Crossing next, @Nullable Limit limit, BigDecimal atLeast) {
    public boolean isImpossible() {
      return score == null && limit == null;
    }

    /** The score if it is proven best, and otherwise null. */
    public @Nullable Score proven() {
      return limit == null ? score : null;
    }
  }

  public Puzzle puzzle() {
    return checker.puzzle();
  }

  /** The puzzle's own answer, given that the plan may be the best that is known. */
  public Best best() {
    return switch (kind) {
      case SHORTEST -> new Best(score, null, null, BigDecimal.ZERO);
      case VALID -> new Best(score, null, checker.best().limit(), checker.best().atLeast());
      default -> checker.best();
    };
  }

  /** For an unfinished plan, how to go on. */
  public Best hint() {
    return checker.hint(referee);
  }
}
