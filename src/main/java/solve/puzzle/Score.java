package solve.puzzle;

import java.math.BigDecimal;

/** What some crossings add up to. The time and the cost are 0 in a puzzle that has none. */
public record Score(int crossings, BigDecimal time, BigDecimal cost) {
  public Score plus(Score other) {
    return new Score(crossings + other.crossings, time.add(other.time), cost.add(other.cost));
  }

  public static Score of(int crossings) {
    return new Score(crossings, BigDecimal.ZERO, BigDecimal.ZERO);
  }
}
