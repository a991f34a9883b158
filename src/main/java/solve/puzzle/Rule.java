package solve.puzzle;

import org.jspecify.annotations.Nullable;

/** A danger, and where it applies. {@code places} has a bit for each place where it does. */
public record Rule(Danger danger, long places, boolean inBoat, @Nullable String reason) {
  public boolean holdsAt(int place) {
    return ((places >>> place) & 1) == 1;
  }

  public boolean readsCounters() {
    return danger.expressions().stream().anyMatch(Expression::readsCounters);
  }

  /** Whether it is a {@code never} rule for the boat alone, which judges even an empty one. */
  public boolean judgesCrossings() {
    return places == 0 && !danger.expressions().isEmpty();
  }
}
