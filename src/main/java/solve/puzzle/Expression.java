package solve.puzzle;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Exact arithmetic and logic over constants and the totals at one place. Truth is 1 or 0. */
public sealed interface Expression {

  BigDecimal evaluate(Function<Total, BigDecimal> totals);

  /**
   * A magnitude that no value of this expression exceeds, with as many decimals as a value can
   * have. The reader refuses an expression unless every bound in it fits a {@code long}.
   */
  BigDecimal bound();

  /** Reports each total that the expression reads. */
  void forEachTotal(Consumer<Total> action);

  private static BigDecimal truth(boolean holds) {
    return holds ? BigDecimal.ONE : BigDecimal.ZERO;
  }

  /** A number or a param. */
  record Constant(BigDecimal value) implements Expression {
    @Override
    public BigDecimal evaluate(Function<Total, BigDecimal> totals) {
      return value;
    }

    @Override
    public BigDecimal bound() {
      return value.abs();
    }

    @Override
    public void forEachTotal(Consumer<Total> action) {}
  }

  /** A sum over those of {@code who} that are at the place being judged. */
  record Total(Measure measure, Who who, BigDecimal bound) implements Expression {
    public static Total over(Measure measure, Who who, List<Traveller> cast) {
      BigDecimal all = BigDecimal.ZERO;
      for (int member : who.members()) {
        Traveller traveller = cast.get(member);
        all = all.add(measure.of(traveller).multiply(BigDecimal.valueOf(traveller.count())));
      }
      return new Total(measure, who, all);
    }

    @Override
    public BigDecimal evaluate(Function<Total, BigDecimal> totals) {
      return totals.apply(this);
    }

    @Override
    public void forEachTotal(Consumer<Total> action) {
      action.accept(this);
    }
  }

  /** Operands joined by operators of one precedence. It is flat, so a long sum is not deep. */
  record Chain(List<Expression> operands, List<Operator> operators) implements Expression {
    /** {@code -x}, which is {@code 0 - x}. */
    public static Chain negative(Expression operand) {
      return new Chain(List.of(new Constant(BigDecimal.ZERO), operand), List.of(Operator.MINUS));
    }

    /** {@code not x}, which is {@code 0 = x}. */
    public static Chain not(Expression operand) {
      return new Chain(List.of(new Constant(BigDecimal.ZERO), operand), List.of(Operator.EQUAL));
    }

    @Override
    public BigDecimal evaluate(Function<Total, BigDecimal> totals) {
      BigDecimal left = operands.get(0).evaluate(totals);
      BigDecimal result =
          operators.get(0).isArithmetic() || operators.get(0).isLogical() ? left : BigDecimal.ONE;
      for (int i = 0; i < operators.size(); i++) {
        BigDecimal right = operands.get(i + 1).evaluate(totals);
        Operator operator = operators.get(i);
        result =
            switch (operator) {
              case TIMES -> result.multiply(right);
              case PLUS -> result.add(right);
              case MINUS -> result.subtract(right);
              case AND -> truth(result.signum() != 0 && right.signum() != 0);
              case OR -> truth(result.signum() != 0 || right.signum() != 0);
              default -> truth(result.signum() != 0 && operator.accepts(left.compareTo(right)));
            };
        left = right;
      }
      return result;
    }

    @Override
    public BigDecimal bound() {
      return operators.get(0).isArithmetic() ? operandBound() : BigDecimal.ONE;
    }

    /** The bound of the operands taken together, on the one scale at which they are combined. */
    public BigDecimal operandBound() {
      boolean product = operators.get(0) == Operator.TIMES;
      BigDecimal bound = product ? BigDecimal.ONE : BigDecimal.ZERO;
      for (Expression operand : operands) {
        bound = product ? bound.multiply(operand.bound()) : bound.add(operand.bound());
      }
      return bound;
    }

    @Override
    public void forEachTotal(Consumer<Total> action) {
      for (Expression operand : operands) {
        operand.forEachTotal(action);
      }
    }
  }
}
