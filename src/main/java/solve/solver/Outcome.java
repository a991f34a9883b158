package solve.solver;

import static java.util.Objects.requireNonNull;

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
   * @param crossings how many crossings it has
   * @param refereed its plan, unless only the numbers were asked for
   * @param count how many there are, if that was asked
   */
  record Solved(
      Puzzle puzzle,
      int crossings,
      BigDecimal time,
      @Nullable Plan refereed,
      @Nullable BigInteger count)
      implements Outcome {
    @Override
    public String status() {
      return "solved";
    }

    public Plan plan() {
      return requireNonNull(refereed, "no plan was asked for");
    }

    /** The least time when time is minimized, and otherwise the fewest crossings. */
    public BigDecimal number() {
      return puzzle.timing().leastTime() ? time : BigDecimal.valueOf(crossings);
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
