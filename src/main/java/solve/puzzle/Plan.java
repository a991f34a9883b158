package solve.puzzle;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Crossings from a puzzle's start, in order. */
public record Plan(List<Crossing> crossings) {
  public int size() {
    return crossings.size();
  }

  /** The first of the loads that are largest by some size, or nobody if there are no crossings. */
  public Party largestLoad(Function<Party, BigDecimal> size) {
    return crossings.stream()
        .map(Crossing::load)
        .max(Comparator.comparing(size))
        .orElse(Party.NOBODY);
  }
}
