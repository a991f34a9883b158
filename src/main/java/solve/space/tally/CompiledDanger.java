package solve.space.tally;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Operator;

/**
 * The constraints of one place as a test on its tallies. This is the innermost loop of a search, so
 * the usual parts of a conjunction, such as {@code fox > hen} and {@code man = 0}, are plain data.
 */
public final class CompiledDanger {
  static final CompiledDanger NONE = new CompiledDanger(List.of());

  /** Holds if {@code left - right} is from {@code least} to {@code most}. */
  private record Range(Field left, Field right, long least, long most) {
    boolean holds(long[] words, int base) {
      long difference = left.get(words, base) - right.get(words, base);
      return difference >= least && difference <= most;
    }
  }

  /** One plain constraint, which strikes if all of its parts hold. */
  static final class Conjunction {
    private final Range[] ranges;
    private final CompiledExpression[] others;

    Conjunction(Expression danger, ExpressionCompiler compiler) {
      boolean isAnd =
          danger instanceof Expression.Chain chain && chain.operators().get(0) == Operator.AND;
      List<Range> simple = new ArrayList<>();
      List<CompiledExpression> rest = new ArrayList<>();
      for (Expression part : isAnd ? danger.operands() : List.of(danger)) {
        Range range = range(part, compiler);
        if (range != null) {
          simple.add(range);
        } else {
          rest.add(part.accept(compiler));
        }
      }
      this.ranges = simple.toArray(new Range[0]);
      this.others = rest.toArray(new CompiledExpression[0]);
    }

    private static @Nullable Range range(Expression part, ExpressionCompiler compiler) {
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
          ? new Range(fields[0], fields[1], even, even)
          : new Range(fields[0], fields[1], even + 1, Long.MAX_VALUE);
    }

    private boolean holds(long[] words, int base) {
      for (Range range : ranges) {
        if (!range.holds(words, base)) {
          return false;
        }
      }
      for (CompiledExpression other : others) {
        if (other.value(words, base) == 0) {
          return false;
        }
      }
      return true;
    }
  }

  private final Conjunction[] conjunctions;

  CompiledDanger(List<Conjunction> conjunctions) {
    this.conjunctions = conjunctions.toArray(new Conjunction[0]);
  }

  /** Whether a constraint is broken by the tallies at a base. */
  public boolean strikes(long[] words, int base) {
    for (Conjunction conjunction : conjunctions) {
      if (conjunction.holds(words, base)) {
        return true;
      }
    }
    return false;
  }

  /** How many constraints there are, as a measure of the work that a test takes. */
  public int size() {
    return conjunctions.length;
  }
}
