package solve.referee;

import java.util.Locale;

/**
 * The first thing that is wrong with a plan.
 *
 * @param step the crossing, counted from 1, or 0 for an unsafe start
 * @param reason what is wrong, in the puzzle's own terms, without a capital or a final full stop
 */
public record Fault(int step, Kind kind, String reason) {

  /** The kinds of fault, in the order in which they are looked for. */
  public enum Kind {
    WRONG_SIDE,
    NO_ROUTE,
    EMPTY_BOAT,
    NOT_THERE,
    NO_ROWER,
    OVERLOADED,
    UNSAFE,
    USED_UP,
    TOO_LATE;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
