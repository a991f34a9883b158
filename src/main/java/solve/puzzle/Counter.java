package solve.puzzle;

import java.math.BigDecimal;

/**
 * A whole number from 0 to {@code max} that is part of the state. Its first value is in the
 * puzzle's start.
 *
 * @param next its value after a crossing
 * @param text that expression as it was written
 */
public record Counter(String name, Expression next, long max, String text, Origin origin) {
  /** The error for a next value that is not whole. */
  public Undefined notWhole(BigDecimal value) {
    return new Undefined(
        origin,
        "the counter '" + name + "' would be " + Decimals.text(value) + ", not a whole number",
        "round it down with floor(...), or count in a smaller unit");
  }
}
