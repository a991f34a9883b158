package solve.answer;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Trace;
import solve.search.Result;

/** How a search for a solution ended. */
public sealed interface Outcome {
  /** The puzzle that was searched, with the capacity that was found if that was the question. */
  Puzzle puzzle();

  /** The word for this outcome in machine formats. */
  String status();

  /**
   * A shortest solution.
   *
   * @param refereed its plan as the referee saw it, unless only the numbers were asked for
   * @param count how many there are, if that was asked
   */
  record Solved(Puzzle puzzle, Score score, @Nullable Trace refereed, @Nullable BigInteger count)
      implements Outcome {
    @Override
    public String status() {
      return "solved";
    }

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

  /**
   * Proof that there is no solution.
   *
   * @param proof the finished search, or null if the start itself is unsafe
   */
  record Unsolvable(Puzzle puzzle, Result.@Nullable Exhausted proof) implements Outcome {
    @Override
    public String status() {
      return "unsolvable";
    }
  }

  /**
   * The answer is unknown.
   *
   * @param limit what ran out: states, time or memory, or within a share of a budget its work
   */
  record GaveUp(Puzzle puzzle, String limit) implements Outcome {
    @Override
    public String status() {
      return "limit";
    }
  }
}
