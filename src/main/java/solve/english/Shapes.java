package solve.english;

import java.math.BigDecimal;
import java.util.List;
import solve.puzzle.Expression;
import solve.puzzle.Operator;

/** Tests for the shapes of expression that English has shorter words for. */
public final class Shapes {
  private Shapes() {}

  /** The two operands, if the expression is just this operator between two, and otherwise none. */
  public static List<Expression> pair(Expression expression, Operator operator) {
    boolean isPair =
        expression instanceof Expression.Chain chain && chain.operators().equals(List.of(operator));
    return isPair ? expression.operands() : List.of();
  }

  public static boolean isNumber(Expression expression, long number) {
    return expression instanceof Expression.Constant constant
        && constant.value().compareTo(BigDecimal.valueOf(number)) == 0;
  }
}
