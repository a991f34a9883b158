package solve.answer;

/**
 * A small change that gives an unsolvable puzzle a solution, confirmed by a search.
 *
 * @param solution the answer to the same question for the changed puzzle
 */
public record Remedy(Kind kind, Outcome.Solved solution) {
  /** What was changed. */
  public enum Kind {
    BOAT_START,
    CAPACITY,
    SEATS,
    CAPACITY_AND_SEATS,
    ROWER,
    LANDING,
    DEADLINE
  }
}
