package solve.answer;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Trace;
import solve.search.Result;

/** How a search for a solution ended. */
public sealed interface Outcome {
  /** The puzzle that was searched, with the capacity that was found if that was the question. */
  Puzzle puzzle();

  /** This outcome if it is an answer. Otherwise its limit ends the work that asked for it. */
  default Outcome orGiveUp() {
    if (this instanceof GaveUp gaveUp) {
      throw new GiveUp(gaveUp.limit());
    }
    return this;
  }

  /** The word for this outcome in machine formats. */
  default String status() {
    if (this instanceof GaveUp) {
      return "limit";
    }
    return this instanceof Solved ? "solved" : "unsolvable";
  }

  /**
   * A shortest solution.
   *
   * @param refereed its plan as the referee saw it, unless only the numbers were asked for
   * @param count how many there are, if that was asked
   */
  record Solved(Puzzle puzzle, Score score, @Nullable Trace refereed, @Nullable BigInteger count)
      implements Outcome {

    public Trace trace() {
      return requireNonNull(refereed, "no plan was asked for");
    }

    public Plan plan() {
      return trace().plan();
    }

    public int crossings() {
      return score.crossings();
    }

    /** The amount that is minimized. */
    public BigDecimal number() {
      return puzzle.scoring().objective().of(score);
    }
  }

  /** There is no solution. The proof is the finished search, or null if the start is unsafe. */
  record Unsolvable(Puzzle puzzle, Result.@Nullable Exhausted proof) implements Outcome {}

  /** The answer is unknown. It has a proven bound on what is minimized, and any best plan. */
  record GaveUp(Puzzle puzzle, Limit limit, BigDecimal atLeast, @Nullable Trace best)
      implements Outcome {
    /** Nothing was learned before the limit. */
    public GaveUp(Puzzle puzzle, Limit limit) {
      this(puzzle, limit, BigDecimal.ZERO, null);
    }
  }
}
