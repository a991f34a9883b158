package solve.answer;

import org.jspecify.annotations.Nullable;
import solve.puzzle.Keyword;

/** What is wanted. If {@code least} is given, the answer is for its least value that works. */
public record Question(Detail detail, boolean count, @Nullable Least least) {
  public static final Question PLAN = new Question(Detail.PLAN, false, null);
  public static final Question SCORE = new Question(Detail.SCORE, false, null);

  /** How much is wanted of a shortest solution. Less can be quicker. */
  public enum Detail {

    /** Its crossings, time and cost. */
    SCORE,
    PLAN
  }

  /** What can be made as small as possible. */
  public enum Least implements Keyword {
    CAPACITY,
    SEATS,
    ROWERS
  }
}
