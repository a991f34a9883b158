package solve.puzzle;

import java.util.List;

/** Crossings from a puzzle's start, in order. */
public record Plan(List<Crossing> crossings) {
  public int size() {
    return crossings.size();
  }
}
