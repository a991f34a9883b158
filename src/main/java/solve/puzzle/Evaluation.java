package solve.puzzle;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Function;

/** Evaluates an expression in decimals, for the referee. The searches compile their own code. */
record Evaluation(Function<Expression.Reading, BigDecimal> readings)
    implements Expression.Visitor<BigDecimal> {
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
      if (!chain.operators().get(i).holds(left.compareTo(right))) {
        return false;
      }
      left = right;
    }
    return true;
  }

  @Override
  public BigDecimal remainder(Expression.Remainder remainder) {
    return remainder.of(remainder.dividend().accept(this), remainder.divisor().accept(this));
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
  public BigDecimal extreme(Expression.Extreme extreme) {
    return extreme.operands().stream()
        .map(one -> one.accept(this))
        .reduce(extreme::of)
        .orElseThrow();
  }

  @Override
  public BigDecimal entry(Expression.Entry entry) {
    return entry.at(entry.index().accept(this));
  }
}
