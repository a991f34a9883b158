package solve.render.picture;

import solve.answer.GameTable;
import solve.puzzle.Decimals;
import solve.puzzle.Plan;

/** Thrown when a picture would be too large to read, or a page too large to load. */
public final class TooLarge extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_CROSSINGS = 1000;

  private final String advice;

  private TooLarge(String problem, String advice) {
    super(problem);
    this.advice = advice;
  }

  static TooLarge picture(String what, String limit) {
    return new TooLarge(
        "a picture of " + what + " would be too large to read (the limit is " + limit + ")",
        "use --format text, moves or json, which have no such limit");
  }

  static TooLarge game() {
    String limits = GameTable.MAX_MEGABYTES + " MB and " + Figures.MAX_FIGURES + " figures";
    return new TooLarge(
        "this puzzle is too large to play on a page, which must hold every state and load (the limits are %s)"
            .formatted(limits),
        "leave out --format html, to play in the terminal");
  }

  static void check(Plan plan) {
    if (plan.size() > MAX_CROSSINGS) {
      throw picture(Decimals.counted(plan.size(), "crossing"), Decimals.grouped(MAX_CROSSINGS));
    }
  }

  public String advice() {
    return advice;
  }
}
