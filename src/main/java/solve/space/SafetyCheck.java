package solve.space;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Operator;

/**
 * The local constraints of one place, as a test on its tallies. This is the innermost loop of a
 * search, so it is one walk through linked decisions:
 *
 * <pre>
 * hen &gt; 0 --yes--&gt; fox &gt; hen --yes--&gt; violated
 *    | no             | no
 *    +----------------+--&gt; the next constraint, or after the last, safe
 * </pre>
 */
public final class SafetyCheck {
  static final SafetyCheck NONE = new SafetyCheck(null, 0);

  /**
   * One operand of a constraint's {@code and}. The usual ones, such as {@code fox > hen} and {@code
   * man = 0}, hold if {@code left - right} is from {@code least} to {@code most}.
   *
   * @param formula what decides instead, for any other operand
   */
  private record Decision(
      BitField left,
      BitField right,
      long least,
      long most,
      ExpressionCompiler.@Nullable Compiled formula,
      @Nullable Decision yes,
      @Nullable Decision no) {
    boolean holds(long[] words, int base) {
      if (formula != null) {
        return formula.value(words, base) != 0;
      }
      long difference = left.get(words, base) - right.get(words, base);
      return difference >= least && difference <= most;
    }
  }

  private final @Nullable Decision first;
  private final int size;

  SafetyCheck(List<Expression> dangers, ExpressionCompiler compiler) {
    this(link(dangers, compiler), dangers.size());
  }

  private SafetyCheck(@Nullable Decision first, int size) {
    this.first = first;
    this.size = size;
  }

  /** Whether the tallies at a base violate a constraint. */
  public boolean isViolated(long[] words, int base) {
    Decision next = first;
    while (next != null) {
      if (!next.holds(words, base)) {
        next = next.no;
      } else if (next.yes == null) {
        return true;
      } else {
        next = next.yes;
      }
    }
    return false;
  }

  /** How many constraints there are, as a measure of the work that a test takes. */
  public int size() {
    return size;
  }

  private static @Nullable Decision link(List<Expression> dangers, ExpressionCompiler compiler) {
    Decision later = null;
    for (int constraint = dangers.size() - 1; constraint >= 0; constraint--) {
      Expression danger = dangers.get(constraint);
      boolean isAnd =
          danger instanceof Expression.Chain chain && chain.operators().get(0) == Operator.AND;
      List<Expression> parts = isAnd ? danger.operands() : List.of(danger);
      Decision rest = null;
      for (int part = parts.size() - 1; part >= 0; part--) {
        rest = decision(parts.get(part), compiler, rest, later);
      }
      later = rest;
    }
    return later;
  }

  private static Decision decision(
      Expression part, ExpressionCompiler compiler, @Nullable Decision yes, @Nullable Decision no) {
    if (part instanceof Expression.Chain chain
        && (chain.operators().equals(List.of(Operator.MORE))
            || chain.operators().equals(List.of(Operator.EQUAL)))
        && chain.operandBound().scale() <= 0) {
      BitField left = compiler.field(chain.operands().get(0));
      BitField right = compiler.field(chain.operands().get(1));
      if (left != null && right != null) {
        long even = constant(chain.operands().get(1)) - constant(chain.operands().get(0));
        return chain.operators().get(0) == Operator.EQUAL
            ? new Decision(left, right, even, even, null, yes, no)
            : new Decision(left, right, even + 1, Long.MAX_VALUE, null, yes, no);
      }
    }
    return new Decision(BitField.ZERO, BitField.ZERO, 0, 0, part.accept(compiler), yes, no);
  }

  private static long constant(Expression operand) {
    return operand instanceof Expression.Constant constant ? constant.value().longValue() : 0;
  }
}
