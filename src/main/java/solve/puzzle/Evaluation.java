package solve.puzzle;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Function;

/**
 * Works an expression out in decimals, for the referee and for constants. Searches compile their
 * own.
 */
final class Evaluation implements Expression.Visitor<BigDecimal> {
  private final Function<Expression.Reading, BigDecimal> readings;

  Evaluation(Function<Expression.Reading, BigDecimal> readings) {
    this.readings = readings;
  }

  @Override
  public BigDecimal constant(Expression.Constant constant) {
    return constant.value();
  }

  @Override
  public BigDecimal reading(Expression.Reading reading) {
    return readings.apply(reading);
  }

  @Override
  public BigDecimal chain(Expression.Chain chain) {
    if (chain.operators().get(0).isArithmetic()) {
      return arithmetic(chain);
    }
    boolean holds = chain.operators().get(0).isLogical() ? logic(chain) : comparisons(chain);
    return holds ? BigDecimal.ONE : BigDecimal.ZERO;
  }

  private BigDecimal arithmetic(Expression.Chain chain) {
    BigDecimal result = chain.operands().get(0).accept(this);
    for (int i = 0; i < chain.operators().size(); i++) {
      BigDecimal right = chain.operands().get(i + 1).accept(this);
      result =
          switch (chain.operators().get(i)) {
            case TIMES -> result.multiply(right);
            case PLUS -> result.add(right);
            default -> result.subtract(right);
          };
    }
    return result;
  }

  private boolean logic(Expression.Chain chain) {
    boolean decisive = chain.operators().get(0) == Operator.OR;
    for (Expression operand : chain.operands()) {
      if ((operand.accept(this).signum() != 0) == decisive) {
        return decisive;
      }
    }
    return !decisive;
  }

  private boolean comparisons(Expression.Chain chain) {
    BigDecimal left = chain.operands().get(0).accept(this);
    for (int i = 0; i < chain.operators().size(); i++) {
      BigDecimal right = chain.operands().get(i + 1).accept(this);
      if (!holds(chain.operators().get(i), left.compareTo(right))) {
        return false;
      }
      left = right;
    }
    return true;
  }

  private static boolean holds(Operator comparison, int sign) {
    return switch (comparison) {
      case LESS -> sign < 0;
      case AT_MOST -> sign <= 0;
      case EQUAL -> sign == 0;
      case UNEQUAL -> sign != 0;
      case AT_LEAST -> sign >= 0;
      case MORE -> sign > 0;
      default -> throw new IllegalStateException(comparison + " is no comparison");
    };
  }

  @Override
  public BigDecimal remainder(Expression.Remainder remainder) {
    BigDecimal dividend = remainder.dividend().accept(this);
    BigDecimal divisor = remainder.divisor().accept(this);
    if (divisor.signum() <= 0) {
      throw remainder.by(divisor);
    }
    return dividend.subtract(dividend.divide(divisor, 0, RoundingMode.FLOOR).multiply(divisor));
  }

  @Override
  public BigDecimal abs(Expression.Abs abs) {
    return abs.operand().accept(this).abs();
  }

  @Override
  public BigDecimal floor(Expression.Floor floor) {
    return floor.operand().accept(this).setScale(0, RoundingMode.FLOOR);
  }

  @Override
  public BigDecimal entry(Expression.Entry entry) {
    BigDecimal index = Decimals.canonical(entry.index().accept(this));
    if (index.scale() > 0
        || index.signum() < 0
        || index.compareTo(BigDecimal.valueOf(entry.values().size())) >= 0) {
      throw entry.missing(index);
    }
    return entry.values().get(index.intValue());
  }
}
