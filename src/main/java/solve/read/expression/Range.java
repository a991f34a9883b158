package solve.read.expression;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import solve.puzzle.Expression;
import solve.puzzle.Operator;
import solve.puzzle.Undefined;

/**
 * Two numbers that every value of an expression lies between, by interval arithmetic. With three
 * cows, {@code cow + 5} has the range 5 to 8, so a list of two entries certainly lacks that entry.
 */
public record Range(BigDecimal low, BigDecimal high) {
  private static final Range TRUTH = new Range(BigDecimal.ZERO, BigDecimal.ONE);

  /**
   * Finds the range of an expression.
   *
   * @throws Undefined if a part of it fails whenever it is worked out
   */
  static Range of(Expression expression) {
    return expression.accept(new Finder());
  }

  private static Range exactly(BigDecimal value) {
    return new Range(value, value);
  }

  private static Range spanning(List<BigDecimal> values) {
    return new Range(Collections.min(values), Collections.max(values));
  }

  public boolean isExact() {
    return low.compareTo(high) == 0;
  }

  private Expression constant() {
    return new Expression.Constant(low);
  }

  private Range apply(Operator operator, Range other) {
    return switch (operator) {
      case PLUS -> new Range(low.add(other.low), high.add(other.high));
      case MINUS -> new Range(low.subtract(other.high), high.subtract(other.low));
      default ->
          spanning(
              List.of(
                  low.multiply(other.low),
                  low.multiply(other.high),
                  high.multiply(other.low),
                  high.multiply(other.high)));
    };
  }

  /** The value of an expression that has only constants in it. */
  private static Range value(Expression constants) {
    return exactly(constants.evaluate(reading -> BigDecimal.ZERO));
  }

  private static final class Finder implements Expression.Visitor<Range> {
    @Override
    public Range constant(Expression.Constant constant) {
      return exactly(constant.value());
    }

    @Override
    public Range reading(Expression.Reading reading) {
      return new Range(BigDecimal.ZERO, reading.bound());
    }

    @Override
    public Range chain(Expression.Chain chain) {
      if (!chain.operators().get(0).isArithmetic()) {
        return truth(chain);
      }
      Range range = of(chain.operands().get(0));
      for (int i = 0; i < chain.operators().size(); i++) {
        range = range.apply(chain.operators().get(i), of(chain.operands().get(i + 1)));
      }
      return range;
    }

    /** Stops where evaluation must, so that {@code n > 0 and 7 % n} is sound when n is 0. */
    private static Range truth(Expression.Chain chain) {
      Operator first = chain.operators().get(0);
      List<Expression> constants = new ArrayList<>();
      for (Expression operand : chain.operands()) {
        Range range = of(operand);
        if (range.isExact()) {
          boolean holds = range.low.signum() != 0;
          if (first.isLogical() && holds == (first == Operator.OR)) {
            return exactly(holds ? BigDecimal.ONE : BigDecimal.ZERO);
          }
          constants.add(range.constant());
        }
      }
      if (constants.size() < chain.operands().size()) {
        return TRUTH;
      }
      return value(new Expression.Chain(constants, chain.operators()));
    }

    @Override
    public Range remainder(Expression.Remainder remainder) {
      Range dividend = of(remainder.dividend());
      Range divisor = of(remainder.divisor());
      if (divisor.high.signum() <= 0) {
        throw remainder.by(divisor.high);
      }
      if (dividend.isExact() && divisor.isExact()) {
        return value(
            new Expression.Remainder(dividend.constant(), divisor.constant(), remainder.origin()));
      }
      return new Range(BigDecimal.ZERO, divisor.high);
    }

    @Override
    public Range abs(Expression.Abs abs) {
      Range range = of(abs.operand());
      Range ends = spanning(List.of(range.low.abs(), range.high.abs()));
      return range.low.signum() == range.high.signum()
          ? ends
          : new Range(BigDecimal.ZERO, ends.high);
    }

    @Override
    public Range floor(Expression.Floor floor) {
      Range range = of(floor.operand());
      return new Range(
          range.low.setScale(0, RoundingMode.FLOOR), range.high.setScale(0, RoundingMode.FLOOR));
    }

    @Override
    public Range entry(Expression.Entry entry) {
      Range index = of(entry.index());
      if (index.isExact()) {
        return value(
            new Expression.Entry(entry.list(), entry.values(), index.constant(), entry.origin()));
      }
      if (index.high.signum() < 0) {
        throw entry.missing(index.high);
      }
      if (index.low.compareTo(BigDecimal.valueOf(entry.values().size() - 1)) > 0) {
        throw entry.missing(index.low);
      }
      return spanning(entry.values());
    }
  }
}
