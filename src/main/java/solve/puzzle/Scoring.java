package solve.puzzle;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What crossings take, and which of that is minimized.
 *
 * @param timed whether anyone has a time
 * @param deadline the most time allowed, which goes only with {@link Objective#TIME}
 */
public record Scoring(
    Objective objective, boolean timed, @Nullable Cost cost, @Nullable BigDecimal deadline) {
  /** Whether a score says more than the number of crossings. */
  public boolean hasTimeOrCost() {
    return timed || cost != null;
  }
}
