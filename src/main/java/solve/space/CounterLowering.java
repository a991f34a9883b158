package solve.space;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Expression.Chain;
import solve.puzzle.Expression.CounterSum;
import solve.puzzle.Measure;
import solve.puzzle.Operator;
import solve.puzzle.Traveller;
import solve.puzzle.Variable;
import solve.puzzle.Who;

/**
 * Rewrites an expression so that a counter with {@code each} is an ordinary counter for each of its
 * members. If A and B have the counter {@code tired}, then in the {@code next} of A's:
 *
 * <pre>
 * self           A
 * tired          tiredA
 * behind(tired)  tiredA * behind(A) + tiredB * behind(B)
 * </pre>
 *
 * <p>The result names each traveller whose value matters, so the search for symmetry tells them
 * apart with no help.
 *
 * @param self the traveller whose own counter the expression is for, if it is for one
 */
record CounterLowering(List<Traveller> cast, int self) implements Expression.Visitor<Expression> {
  private static final int NOBODY = -1;

  static Expression of(Expression expression, List<Traveller> cast) {
    return expression.readsCounters()
        ? expression.accept(new CounterLowering(cast, NOBODY))
        : expression;
  }

  /** An ordinary counter for each value of a counter. */
  static List<Counter> of(Counter counter, List<Traveller> cast) {
    Variable variable = counter.variable();
    List<Counter> counters = new ArrayList<>();
    for (int member : variable.each() == null ? new int[] {NOBODY} : variable.members()) {
      Expression next = counter.next().accept(new CounterLowering(cast, member));
      counters.add(
          new Counter(single(variable, counters.size()), next, counter.text(), counter.origin()));
    }
    return counters;
  }

  private static Variable single(Variable variable, int rank) {
    return new Variable(variable.name(), null, variable.first() + rank, variable.max());
  }

  @Override
  public Expression reading(Expression.Reading reading) {
    if (reading instanceof CounterSum sum) {
      return sum(sum, sum.who());
    }
    if (!(reading instanceof Expression.WithSelf own)) {
      return reading;
    }
    Who who = own.whoFor(self);
    if (own.reading() instanceof CounterSum sum) {
      return sum(sum, who);
    }
    if (own.reading() instanceof Expression.Total total) {
      return Expression.Total.over(total.measure(), who, cast);
    }
    if (own.reading() instanceof Expression.Ashore ashore) {
      return heads(who, ashore.place());
    }
    return Expression.Slowest.of(who, cast);
  }

  private Expression sum(CounterSum sum, Who who) {
    List<Expression> terms = new ArrayList<>(List.of(new Expression.Constant(BigDecimal.ZERO)));
    int[] members = sum.variable().members();
    for (int rank = 0; rank < members.length; rank++) {
      if (who.contains(members[rank])) {
        Expression value = new Expression.CounterValue(single(sum.variable(), rank));
        boolean isAnywhere = sum.place() == CounterSum.ANYWHERE;
        Expression isThere = heads(Who.of(members[rank]), sum.place());
        terms.add(isAnywhere ? value : Chain.of(Operator.TIMES, List.of(value, isThere)));
      }
    }
    return terms.size() <= 2 ? terms.get(terms.size() - 1) : Chain.of(Operator.PLUS, terms);
  }

  private Expression heads(Who who, int place) {
    Expression here = Expression.Total.over(Measure.HEADS, who, cast);
    return place == CounterSum.HERE ? here : new Expression.Ashore(who, place, here.bound());
  }

  private List<Expression> lowered(List<Expression> operands) {
    return operands.stream().map(operand -> operand.accept(this)).toList();
  }

  @Override
  public Expression constant(Expression.Constant constant) {
    return constant;
  }

  @Override
  public Expression chain(Chain chain) {
    return new Chain(lowered(chain.operands()), chain.operators());
  }

  @Override
  public Expression remainder(Expression.Remainder remainder) {
    List<Expression> operands = lowered(remainder.operands());
    return new Expression.Remainder(operands.get(0), operands.get(1), remainder.origin());
  }

  @Override
  public Expression call(Expression.Call call) {
    return new Expression.Call(call.kind(), lowered(call.operands()));
  }

  @Override
  public Expression entry(Expression.Entry entry) {
    return new Expression.Entry(
        entry.list(), entry.values(), entry.index().accept(this), entry.origin());
  }
}
