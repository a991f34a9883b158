package solve.answer;

import org.jspecify.annotations.Nullable;

/**
 * What is wanted of a puzzle.
 *
 * @param least a limit of the boat. If it is given, its least value that works is found, and the
 *     rest is answered for that value.
 */
public record Question(Detail detail, boolean count, @Nullable BoatLimit least) {
  public static final Question PLAN = new Question(Detail.PLAN, false, null);
  public static final Question SCORE = new Question(Detail.SCORE, false, null);

  /** How much is wanted of a shortest solution. Less can be quicker. */
  public enum Detail {
    /** Only {@link Outcome.Solved#number}. */
    NUMBER,
    /** Its crossings, time and cost. */
    SCORE,
    PLAN
  }

  /** One of the boat's two limits. */
  public enum BoatLimit {
    CAPACITY,
    SEATS
  }
}
