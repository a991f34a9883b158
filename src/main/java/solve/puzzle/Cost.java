package solve.puzzle;

import java.math.BigDecimal;

/** What a crossing costs, with the text of the expression as it was written. */
public record Cost(Expression expression, String text, Origin origin) {
  /** The error for a cost below 0. */
  public Undefined negative(BigDecimal value) {
    return new Undefined(
        origin,
        "a crossing would cost " + Decimals.text(value) + ", but a cost cannot be negative",
        "make it 0 or more for every crossing that is allowed");
  }
}
