package solve.render.sweep;

import java.math.BigDecimal;
import java.util.function.IntFunction;
import solve.puzzle.Decimals;

/** One thing that a sweep varies, and the values that it takes. */
public record Axis(String name, int size, IntFunction<BigDecimal> values) {
  public String label(int index) {
    return Decimals.text(values.apply(index));
  }
}
