package solve.space;

import solve.puzzle.Expression;

/** The one form of rule in the engine: an expression that must not be true at some places. */
public record Constraint(Expression danger, long places, boolean inBoat) {
  public boolean holdsAt(int place) {
    return ((places >>> place) & 1) == 1;
  }

  /**
   * Whether it is <em>local</em>: it depends only on who is there. Any other constraint reads the
   * crossing or a counter, or may have no value, and is judged last.
   */
  public boolean isLocal() {
    return isLocal(danger);
  }

  private static boolean isLocal(Expression part) {
    for (Expression operand : part.operands()) {
      if (!isLocal(operand)) {
        return false;
      }
    }
    if (part instanceof Expression.Remainder remainder) {
      return remainder.divisor() instanceof Expression.Constant divisor
          && divisor.value().signum() > 0;
    }
    if (part instanceof Expression.Reading reading) {
      return reading instanceof Expression.Total || reading instanceof Expression.Unguarded;
    }
    return !(part instanceof Expression.Entry);
  }
}
