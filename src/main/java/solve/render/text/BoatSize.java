package solve.render.text;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.answer.Question;
import solve.puzzle.Puzzle;

/** The limit of the boat that a question asked to have as small as will work. */
public final class BoatSize {
  private BoatSize() {}

  /** Its name as a key or a column. */
  public static String key(Question.BoatLimit limit) {
    return limit.name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable BigDecimal of(Puzzle puzzle, Question.BoatLimit limit) {
    return switch (limit) {
      case CAPACITY -> puzzle.boat().capacity();
      case SEATS -> puzzle.boat().seats();
    };
  }
}
