package solve.space.tally;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Operator;

/**
 * One part of a plain constraint, which strikes if all of its parts hold. A part holds if {@code
 * left - right} is from {@code least} to {@code most}, which covers the usual ones, such as {@code
 * fox > hen} and {@code man = 0}.
 *
 * @param formula what decides instead, for any other part
 */
record Condition(
    Field left, Field right, long least, long most, @Nullable CompiledExpression formula) {

  static List<Condition> allOf(Expression danger, ExpressionCompiler compiler) {
    boolean isAnd =
        danger instanceof Expression.Chain chain && chain.operators().get(0) == Operator.AND;
    List<Condition> conditions = new ArrayList<>();
    for (Expression part : isAnd ? danger.operands() : List.of(danger)) {
      Condition condition = range(part, compiler);
      if (condition == null) {
        condition = new Condition(Field.ZERO, Field.ZERO, 0, 0, part.accept(compiler));
      }
      conditions.add(condition);
    }
    return conditions;
  }

  private static @Nullable Condition range(Expression part, ExpressionCompiler compiler) {
    if (!(part instanceof Expression.Chain chain)
        || chain.operators().size() > 1
        || chain.operandBound().scale() > 0) {
      return null;
    }
    Operator operator = chain.operators().get(0);
    if (operator != Operator.MORE && operator != Operator.EQUAL) {
      return null;
    }
    Field[] fields = new Field[2];
    long[] constants = new long[2];
    for (int side = 0; side < 2; side++) {
      Expression operand = chain.operands().get(side);
      Field field = compiler.field(operand);
      if (operand instanceof Expression.Constant constant) {
        constants[side] = constant.value().longValue();
      } else if (field == null) {
        return null;
      }
      fields[side] = field == null ? Field.ZERO : field;
    }
    long even = constants[1] - constants[0];
    return operator == Operator.EQUAL
        ? new Condition(fields[0], fields[1], even, even, null)
        : new Condition(fields[0], fields[1], even + 1, Long.MAX_VALUE, null);
  }
}
