package solve.puzzle;

import java.util.List;

/**
 * Somebody's answer to a puzzle, read but not yet judged.
 *
 * @param claimsImpossible whether the answer is "there is no solution", which has no steps
 */
public record Attempt(List<Step> steps, boolean claimsImpossible) {
  public static final Attempt IMPOSSIBLE = new Attempt(List.of(), true);

  /**
   * A crossing as it was written.
   *
   * @param strangers what was put aboard but is not in the cast
   * @param swimmers who was moved against the direction of the boat
   */
  public record Step(Crossing crossing, List<String> strangers, Who swimmers) {
    public Step(Crossing crossing) {
      this(crossing, List.of(), Who.NOBODY);
    }
  }
}
