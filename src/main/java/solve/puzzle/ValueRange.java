package solve.puzzle;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Two numbers that every value of an expression lies between. With three cows, {@code cow + 5} is
 * between 5 and 8, so a list of two entries certainly lacks that entry. Both ends have as many
 * decimals as a value can have.
 *
 * <p>Once every reading is known, the two ends meet at the value. That is how the referee evaluates
 * an expression. The searches compile their own code.
 */
public record ValueRange(BigDecimal low, BigDecimal high) {
  private static final ValueRange FALSE = exactly(BigDecimal.ZERO);
  private static final ValueRange TRUE = exactly(BigDecimal.ONE);
  private static final ValueRange TRUE_OR_FALSE = new ValueRange(BigDecimal.ZERO, BigDecimal.ONE);

  public static ValueRange of(Expression expression) {
    return expression.accept(new Analysis(false, null));
  }

  /** The range of an expression, or {@link Undefined} if a part of it is sure to fail. */
  public static ValueRange checked(Expression expression) {
    return expression.accept(new Analysis(true, null));
  }

  static BigDecimal exact(
      Expression expression, Function<Expression.Reading, BigDecimal> readings) {
    return expression.accept(new Analysis(true, readings)).low;
  }

  public boolean isExact() {
    return low.compareTo(high) == 0;
  }

  BigDecimal magnitude() {
    return low.abs().max(high.abs());
  }

  private static ValueRange exactly(BigDecimal value) {
    return new ValueRange(value, value);
  }

  private static ValueRange spanning(List<BigDecimal> values) {
    int scale = values.stream().mapToInt(BigDecimal::scale).max().orElse(0);
    return new ValueRange(Collections.min(values), Collections.max(values)).withScale(scale);
  }

  /** Adds decimals, or rounds both ends down to fewer. */
  private ValueRange withScale(int scale) {
    return new ValueRange(
        low.setScale(scale, RoundingMode.FLOOR), high.setScale(scale, RoundingMode.FLOOR));
  }

  private ValueRange abs() {
    BigDecimal nearest = low.max(high.negate()).max(BigDecimal.ZERO);
    return new ValueRange(nearest, magnitude()).withScale(low.scale());
  }

  private ValueRange apply(Operator arithmetic, ValueRange other) {
    if (arithmetic == Operator.TIMES && isExact() && other.isExact()) {
      return exactly(low.multiply(other.low));
    }
    if (arithmetic == Operator.PLUS) {
      return new ValueRange(low.add(other.low), high.add(other.high));
    }
    if (arithmetic == Operator.MINUS) {
      return new ValueRange(low.subtract(other.high), high.subtract(other.low));
    }
    BigDecimal a = other.low;
    BigDecimal b = other.high;
    return spanning(List.of(low.multiply(a), low.multiply(b), high.multiply(a), high.multiply(b)));
  }

  /** Interval arithmetic. It stops at an operand that decides a condition. */
  private record Analysis(
      boolean reportsFailures, @Nullable Function<Expression.Reading, BigDecimal> readings)
      implements Expression.Visitor<ValueRange> {
    @Override
    public ValueRange constant(Expression.Constant constant) {
      return exactly(constant.value());
    }

    @Override
    public ValueRange reading(Expression.Reading reading) {
      if (readings != null) {
        return exactly(readings.apply(reading));
      }
      return new ValueRange(BigDecimal.ZERO, reading.bound()).withScale(reading.bound().scale());
    }

    @Override
    public ValueRange chain(Expression.Chain chain) {
      Operator first = chain.operators().get(0);
      if (first.isLogical()) {
        return logic(chain.operands(), first == Operator.OR);
      }
      ValueRange left = chain.operands().get(0).accept(this);
      ValueRange truth = TRUE;
      for (int i = 0; i < chain.operators().size(); i++) {
        Operator operator = chain.operators().get(i);
        ValueRange right = chain.operands().get(i + 1).accept(this);
        if (operator.isArithmetic()) {
          left = left.apply(operator, right);
          continue;
        }
        if (!left.isExact() || !right.isExact()) {
          truth = TRUE_OR_FALSE;
        } else if (!operator.holds(left.low.compareTo(right.low))) {
          return FALSE;
        }
        left = right;
      }
      return first.isArithmetic() ? left : truth;
    }

    /** One true operand decides an {@code or}, and one false operand an {@code and}. */
    private ValueRange logic(List<Expression> operands, boolean decisive) {
      ValueRange truth = decisive ? FALSE : TRUE;
      for (Expression operand : operands) {
        ValueRange value = operand.accept(this);
        if (!value.isExact()) {
          truth = TRUE_OR_FALSE;
        } else if ((value.low.signum() != 0) == decisive) {
          return decisive ? TRUE : FALSE;
        }
      }
      return truth;
    }

    @Override
    public ValueRange remainder(Expression.Remainder remainder) {
      ValueRange dividend = remainder.dividend().accept(this);
      ValueRange divisor = remainder.divisor().accept(this);
      boolean fails = divisor.high.signum() <= 0;
      if (fails && reportsFailures) {
        throw remainder.by(divisor.high);
      }
      ValueRange result = new ValueRange(BigDecimal.ZERO, divisor.high.abs());
      if (!fails && dividend.isExact() && divisor.isExact()) {
        BigDecimal times = dividend.low.divide(divisor.low, 0, RoundingMode.FLOOR);
        result = exactly(dividend.low.subtract(times.multiply(divisor.low)));
      }
      return result.withScale(Math.max(dividend.low.scale(), divisor.low.scale()));
    }

    @Override
    public ValueRange call(Expression.Call call) {
      ValueRange range = call.operands().get(0).accept(this);
      for (int i = 1; i < call.operands().size(); i++) {
        ValueRange next = call.operands().get(i).accept(this);
        ValueRange chosen =
            call.kind() == Expression.Call.Kind.MIN
                ? new ValueRange(range.low.min(next.low), range.high.min(next.high))
                : new ValueRange(range.low.max(next.low), range.high.max(next.high));
        range = chosen.withScale(Math.max(range.low.scale(), next.low.scale()));
      }
      return switch (call.kind()) {
        case ABS -> range.abs();
        case FLOOR -> range.withScale(0);
        case MIN, MAX -> range;
      };
    }

    @Override
    public ValueRange entry(Expression.Entry entry) {
      ValueRange index = entry.index().accept(this);
      if (index.isExact() && entry.has(index.low)) {
        return exactly(entry.values().get(index.low.intValue()));
      }
      if (reportsFailures && index.high.signum() < 0) {
        throw entry.missing(index.high);
      }
      BigDecimal last = BigDecimal.valueOf(entry.values().size() - 1);
      if (reportsFailures && (index.isExact() || index.low.compareTo(last) > 0)) {
        throw entry.missing(index.low);
      }
      return spanning(entry.values());
    }
  }
}
