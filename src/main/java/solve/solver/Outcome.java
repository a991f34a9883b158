package solve.solver;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;

/** How a search for a solution ended. */
public sealed interface Outcome {
  /** The puzzle that was searched, with the capacity that was found if that was the question. */
  Puzzle puzzle();

  /** The word for this outcome in machine formats. */
  String status();

  /**
   * A shortest solution.
   *
   * @param count how many there are, if that was asked
   */
  record Solved(Puzzle puzzle, Plan plan, BigDecimal time, @Nullable BigInteger count)
      implements Outcome {
    @Override
    public String status() {
      return "solved";
    }

    /** The least time when time is minimized, and otherwise the fewest crossings. */
    public BigDecimal number() {
      return puzzle.timing().leastTime() ? time : BigDecimal.valueOf(plan.size());
    }
  }

  /**
   * Proof that there is no solution.
   *
   * @param proof the finished search, or null if the start itself is unsafe
   */
  record Unsolvable(Puzzle puzzle, @Nullable Exploration proof) implements Outcome {
    @Override
    public String status() {
      return "unsolvable";
    }
  }

  /**
   * The answer is unknown.
   *
   * @param limit what ran out: states, time or memory
   */
  record GaveUp(Puzzle puzzle, String limit) implements Outcome {
    @Override
    public String status() {
      return "limit";
    }
  }
}
