package solve.puzzle;

import java.math.BigDecimal;

/**
 * A whole number from 0 to a maximum that is part of the state, or one such number for each of some
 * travellers. Its first value is in the puzzle's start.
 *
 * @param next its value after a crossing
 * @param text that expression as it was written
 */
public record Counter(Variable variable, Expression next, String text, Origin origin) {
  public String name() {
    return variable.name();
  }

  public long max() {
    return variable.max();
  }

  /** The error for a next value that is not whole. */
  public Undefined notWhole(BigDecimal value) {
    return new Undefined(
        origin,
        "the counter '" + name() + "' would be " + Decimals.text(value) + ", not a whole number",
        "round it down with floor(...), or count in a smaller unit");
  }
}
