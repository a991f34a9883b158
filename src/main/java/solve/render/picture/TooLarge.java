package solve.render.picture;

import solve.puzzle.Decimals;
import solve.puzzle.Plan;

/** A picture would be too large to read. */
public final class TooLarge extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MOST_CROSSINGS = 1000;

  TooLarge(String what, String limit) {
    super("a picture of " + what + " would be too large to read (the limit is " + limit + ")");
  }

  static void check(Plan plan) {
    if (plan.size() > MOST_CROSSINGS) {
      throw new TooLarge(
          Decimals.counted(plan.size(), "crossing"), Decimals.grouped(MOST_CROSSINGS));
    }
  }
}
