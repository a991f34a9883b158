package solve.space;

import java.math.BigInteger;
import java.util.List;
import solve.puzzle.Expression;
import solve.puzzle.Operator;

/**
 * An expression over tallies, in whole numbers. A value is in units of the last decimal of the
 * expression's {@link Expression#bound bound}, which also proves that it cannot overflow.
 */
final class Formula {
  private final long constant;
  private final Field field;
  private final Formula[] operands;
  private final Operator[] operators;

  /** What brings each operand to the scale of the others. */
  private final long[] factors;

  Formula(Expression expression, Tallies tallies) {
    constant =
        expression instanceof Expression.Constant number
            ? number.value().unscaledValue().longValue()
            : 0;
    field =
        expression instanceof Expression.Total total
            ? tallies.total(total.measure(), total.who(), total.bound().scale())
            : Field.ZERO;
    Expression.Chain chain =
        expression instanceof Expression.Chain links
            ? links
            : new Expression.Chain(List.of(), List.of());
    operators = chain.operators().toArray(new Operator[0]);
    operands = new Formula[chain.operands().size()];
    factors = new long[operands.length];
    int scale = operands.length == 0 ? 0 : chain.operandBound().scale();
    for (int i = 0; i < operands.length; i++) {
      Expression operand = chain.operands().get(i);
      operands[i] = new Formula(operand, tallies);
      factors[i] =
          operators[0] == Operator.TIMES
              ? 1
              : BigInteger.TEN.pow(scale - operand.bound().scale()).longValue();
    }
  }

  long value(long[] words, int base) {
    if (operands.length == 0) {
      return constant + field.get(words, base);
    }
    long left = factors[0] * operands[0].value(words, base);
    long result = operators[0].isArithmetic() || operators[0].isLogical() ? left : 1;
    for (int i = 1; i < operands.length; i++) {
      long right = factors[i] * operands[i].value(words, base);
      result =
          switch (operators[i - 1]) {
            case TIMES -> result * right;
            case PLUS -> result + right;
            case MINUS -> result - right;
            case AND -> result != 0 && right != 0 ? 1 : 0;
            case OR -> result != 0 || right != 0 ? 1 : 0;
            default -> result != 0 && operators[i - 1].accepts(Long.compare(left, right)) ? 1 : 0;
          };
      left = right;
    }
    return result;
  }
}
