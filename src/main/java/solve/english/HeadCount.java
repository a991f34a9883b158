package solve.english;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Operator;
import solve.puzzle.Who;

/**
 * An expression that counts some travellers, each at most once. {@code wolf + goat} is one, and so
 * is {@code pirate + behind(pirate)}.
 *
 * @param here whether it counts those at the place being judged, or aboard
 * @param ashore the place, as {@link Expression.Ashore} has it, whose company it counts too
 */
record HeadCount(Who who, boolean here, @Nullable Integer ashore) {
  static @Nullable HeadCount of(Expression expression) {
    if (expression instanceof Expression.Total total && total.measure() == Measure.HEADS) {
      return new HeadCount(total.who(), true, null);
    }
    if (expression instanceof Expression.Ashore ashore) {
      return new HeadCount(ashore.who(), false, ashore.place());
    }
    if (!(expression instanceof Expression.Chain sum)) {
      return null;
    }
    HeadCount count = null;
    for (int i = 0; i < sum.operators().size(); i++) {
      if (sum.operators().get(i) != Operator.PLUS) {
        return null;
      }
      HeadCount before = i == 0 ? of(sum.operands().get(0)) : count;
      HeadCount next = of(sum.operands().get(i + 1));
      if (before == null || next == null) {
        return null;
      }
      count = before.plus(next);
    }
    return count;
  }

  private @Nullable HeadCount plus(HeadCount other) {
    if (ashore == null && other.ashore == null) {
      boolean apart = who.minus(other.who).equals(who);
      return apart ? new HeadCount(Who.union(List.of(who, other.who)), true, null) : null;
    }
    if (!who.equals(other.who) || here == other.here || (ashore != null && other.ashore != null)) {
      return null;
    }
    return new HeadCount(who, true, ashore != null ? ashore : other.ashore);
  }
}
