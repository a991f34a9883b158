package solve.generate;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Map;
import solve.answer.Explanation;
import solve.answer.Outcome;
import solve.budget.Budget;

/**
 * A new puzzle and its answer.
 *
 * @param outcome unsolvable, or solved with a plan and the number of shortest solutions
 * @param difficulty that of the plan. An unsolvable puzzle has that of its twin, if it has one
 * @param states how many states can be reached
 */
public record Generated(
    Sketch sketch, Outcome outcome, Difficulty difficulty, int states, long fingerprint) {
  /** The fewest tricks in a shortest solution, and its length. */
  public record Difficulty(int tricks, int crossings) {}

  Generated inPlaceOf(Generated twin) {
    return new Generated(sketch, outcome, twin.difficulty, states, fingerprint);
  }

  /** The keys of its file. */
  public Map<String, Object> definition() {
    return sketch.definition();
  }

  /** The number of shortest solutions, up to swapping. */
  public BigInteger distinct() {
    return requireNonNull(new Explanation(outcome, Budget.unlimited()).solutions().found())
        .distinct();
  }
}
