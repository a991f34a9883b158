package solve.space.rules;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Expression;

/**
 * A rule in the one form that the engine knows: an expression that must not be true.
 *
 * @param places a bit for each place where it is judged
 */
public record Constraint(Expression danger, long places, boolean inBoat) {
  public boolean holdsAt(int place) {
    return ((places >>> place) & 1) == 1;
  }

  /**
   * Whether it is a function of who is there and nothing else. If not, it reads the crossing or may
   * have no value, and is judged last.
   */
  public boolean isPlain() {
    List<Expression> parts = new ArrayList<>();
    danger.forEachPart(parts::add);
    for (Expression part : parts) {
      if (!isPlain(part)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isPlain(Expression part) {
    if (part instanceof Expression.Remainder remainder) {
      return remainder.divisor() instanceof Expression.Constant divisor
          && divisor.value().signum() > 0;
    }
    if (part instanceof Expression.Reading reading) {
      return !reading.needsCrossing();
    }
    return !(part instanceof Expression.Entry);
  }
}
