package solve.puzzle;

import static java.util.Comparator.comparing;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** Crossings from a puzzle's start, in order. */
public record Plan(List<Crossing> crossings) {
  public int size() {
    return crossings.size();
  }

  /** The first of the loads that are largest by some size, or nobody if there are no crossings. */
  public Party largestLoad(Function<Party, BigDecimal> size) {
    return crossings.stream().map(Crossing::load).max(comparing(size)).orElse(Party.NOBODY);
  }
}
