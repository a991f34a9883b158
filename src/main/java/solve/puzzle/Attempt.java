package solve.puzzle;

import java.util.List;

/** Somebody's answer, read but not yet judged. The claim that there is none has no steps. */
public record Attempt(List<Step> steps, boolean claimsImpossible, Notation notation) {
  public static final Attempt IMPOSSIBLE = new Attempt(List.of(), true, Notation.LITERAL_CLAIM);

  /** A crossing as written, with any aboard who are not in the cast or move against the boat. */
  public record Step(Crossing crossing, List<String> strangers, Who wrongWay) {
    public Step(Crossing crossing) {
      this(crossing, List.of(), Who.NOBODY);
    }
  }

  /**
   * How a text was understood.
   *
   * @param keyword for programs: loads, sentences, states, list, steps or claim
   * @param description for people, to follow "Read as"
   * @param isLiteral whether the text took no interpreting, so its reading need not be shown
   */
  public record Notation(String keyword, String description, boolean isLiteral) {
    public static final Notation LITERAL_LOADS = new Notation("loads", "loads", true);
    public static final Notation LITERAL_CLAIM =
        new Notation("claim", "the claim that there is no solution", true);
  }
}
