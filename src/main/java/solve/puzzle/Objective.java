package solve.puzzle;

import java.math.BigDecimal;

/** What "shortest" means. Plans that tie on time or cost are ranked by their crossings. */
public enum Objective implements Keyword {
  CROSSINGS,
  TIME,
  COST;

  /** The amount that is minimized. */
  public BigDecimal of(Score score) {
    return switch (this) {
      case CROSSINGS -> BigDecimal.valueOf(score.crossings());
      case TIME -> score.time();
      case COST -> score.cost();
    };
  }

  /** Below 0 if the first score is the better, and 0 if they are as good. */
  public int compare(Score one, Score other) {
    int order = of(one).compareTo(of(other));
    return order != 0 ? order : Integer.compare(one.crossings(), other.crossings());
  }
}
