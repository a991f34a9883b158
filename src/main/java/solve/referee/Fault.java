package solve.referee;

import solve.puzzle.Keyword;
import solve.puzzle.Party;

/**
 * The first thing that is wrong with a plan.
 *
 * @param step the crossing, counted from 1, or 0 for an unsafe start
 * @param reason what is wrong, in the puzzle's own terms, without a capital or a final full stop
 * @param brief the reason without the rule that it quotes
 * @param rule the number of the rule that is broken, or 0
 * @param place where it goes wrong, or {@link #BOAT}
 * @param involved the travellers who are at fault there
 */
public record Fault(
    int step, Kind kind, String reason, String brief, int rule, int place, Party involved) {
  /** Stands for the boat where a place is expected. */
  public static final int BOAT = -1;

  /** The kinds of fault, in the order in which they are looked for. */
  public enum Kind implements Keyword {
    WRONG_SIDE,
    NO_ROUTE,
    EMPTY_BOAT,
    NOT_THERE,
    NO_ROWER,
    OVERLOADED,
    UNSAFE,
    USED_UP,
    TOO_LATE
  }
}
