package solve.answer;

import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.budget.Limit;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;

/**
 * The judgement on somebody's own answer.
 *
 * @param score the number and the time of all the crossings that were written, and the cost of the
 *     legal ones
 * @param search finds the puzzle's own answer. It is called late, since some verdicts do not need
 *     it
 * @param fault for an illegal plan, what is wrong
 * @param hint for an unfinished plan, how to go on, if a finish is known
 * @param danger for an unfinished plan, what is unsafe where the boat lies, if anything
 */
public record Verdict(
    Puzzle puzzle,
    Attempt attempt,
    Kind kind,
    Score score,
    Supplier<Best> search,
    @Nullable Fault fault,
    @Nullable Hint hint,
    @Nullable String danger) {

  public Best best() {
    return search.get();
  }

  /** The verdicts. */
  public enum Kind {
    SHORTEST,
    LONGER,
    VALID,
    RIGHTLY_IMPOSSIBLE,
    ILLEGAL,
    UNFINISHED,
    WRONGLY_IMPOSSIBLE,
    LIMIT;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * The puzzle's own answer, without its plan. The score counts only if it is solvable.
   *
   * @param limit what ran out, if the answer is unknown
   */
  public record Best(boolean solvable, @Nullable Limit limit, Score score) {}

  /**
   * A best next crossing.
   *
   * @param remaining the crossings that are left, this one included
   */
  public record Hint(Crossing next, int remaining) {}
}
