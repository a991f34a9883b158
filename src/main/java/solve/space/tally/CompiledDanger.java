package solve.space.tally;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The constraints of one place as a test on its tallies. This is the innermost loop of a search, so
 * it is one walk through linked decisions:
 *
 * <pre>
 * hen &gt; 0 --yes--&gt; fox &gt; hen --yes--&gt; strikes
 *    | no             | no
 *    +----------------+--&gt; the next constraint, or after the last, safe
 * </pre>
 */
public final class CompiledDanger {
  static final CompiledDanger NONE = new CompiledDanger(List.of());

  /** A {@link Condition}, copied flat so that it takes one read of memory, and what follows it. */
  private static final class Decision {
    private final int leftWord;
    private final int leftShift;
    private final long leftMask;
    private final int rightWord;
    private final int rightShift;
    private final long rightMask;
    private final long least;
    private final long most;
    private final @Nullable CompiledExpression formula;
    private final @Nullable Decision yes;
    private final @Nullable Decision no;

    Decision(Condition condition, @Nullable Decision yes, @Nullable Decision no) {
      this.leftWord = condition.left().word();
      this.leftShift = condition.left().shift();
      this.leftMask = condition.left().mask();
      this.rightWord = condition.right().word();
      this.rightShift = condition.right().shift();
      this.rightMask = condition.right().mask();
      this.least = condition.least();
      this.most = condition.most();
      this.formula = condition.formula();
      this.yes = yes;
      this.no = no;
    }

    boolean holds(long[] words, int base) {
      if (formula != null) {
        return formula.value(words, base) != 0;
      }
      long left = (words[base + leftWord] >>> leftShift) & leftMask;
      long right = (words[base + rightWord] >>> rightShift) & rightMask;
      return left - right >= least && left - right <= most;
    }
  }

  private final @Nullable Decision first;
  private final int size;

  CompiledDanger(List<List<Condition>> constraints) {
    Decision later = null;
    for (int constraint = constraints.size() - 1; constraint >= 0; constraint--) {
      List<Condition> parts = constraints.get(constraint);
      Decision rest = null;
      for (int part = parts.size() - 1; part >= 0; part--) {
        rest = new Decision(parts.get(part), rest, later);
      }
      later = rest;
    }
    this.first = later;
    this.size = constraints.size();
  }

  /** Whether a constraint is broken by the tallies at a base. */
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
}
