package solve.space.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Objective;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * All that a puzzle says about a crossing besides the boat's limits, as expressions.
 *
 * @param counters the puzzle's own, and then the trips made by each traveller who has a limit
 */
public record LoweredRules(
    List<Constraint> constraints, List<Counter> counters, @Nullable Cost cost) {

  public static LoweredRules of(Puzzle puzzle) {
    Lowering lowering = new Lowering(puzzle.cast());
    List<Constraint> constraints = new ArrayList<>();
    for (Rule rule : puzzle.rules()) {
      for (Expression danger : lowering.of(rule)) {
        constraints.add(new Constraint(danger, rule.places(), rule.inBoat()));
      }
    }
    List<Counter> counters = new ArrayList<>(puzzle.counters());
    for (int index = 0; index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      Long trips = traveller.trips();
      if (trips != null) {
        Expression made = new Expression.CounterValue(counters.size(), BigDecimal.valueOf(trips));
        Expression next =
            Expression.Chain.of(Operator.PLUS, List.of(made, lowering.heads(Who.of(index))));
        counters.add(
            new Counter(
                traveller.name(),
                next,
                trips,
                "",
                (problem, advice) -> new IllegalStateException(problem)));
      }
    }
    return new LoweredRules(constraints, counters, puzzle.scoring().cost());
  }

  /**
   * Whether who is where decides everything, so that each crossing can be undone at the same cost.
   */
  public boolean isPlain() {
    for (Constraint constraint : constraints) {
      if (!constraint.isPlain()) {
        return false;
      }
    }
    return counters.isEmpty() && cost == null;
  }

  /**
   * These rules without the trips, and without whatever depends on a reading that is not kept. They
   * allow every crossing that the real rules allow, and charge no more for it. A counter that is
   * dropped keeps its index, and is always 0.
   *
   * @param maxCounterValues how many combinations of values the remaining counters may have
   */
  public LoweredRules relaxed(
      Puzzle puzzle, Predicate<Expression.Reading> isKept, long maxCounterValues) {
    List<Counter> own = new ArrayList<>(puzzle.counters());
    Predicate<Expression.Reading> isKnown =
        reading ->
            reading instanceof Expression.CounterValue value
                ? own.get(value.counter()).max() > 0
                : isKept.test(reading);
    // Dropping one counter can leave another without a value, so this goes round until none drops.
    for (boolean dropped = true; dropped; ) {
      dropped = false;
      long room = maxCounterValues;
      for (int index = 0; index < own.size(); index++) {
        Counter counter = own.get(index);
        if (counter.max() > 0 && counter.max() < room && readsOnly(counter.next(), isKnown)) {
          room /= counter.max() + 1;
        } else {
          dropped |= counter.max() > 0;
          Expression zero = new Expression.Constant(BigDecimal.ZERO);
          own.set(index, new Counter(counter.name(), zero, 0, "0", counter.origin()));
        }
      }
    }
    boolean keepsCost =
        cost != null
            && puzzle.scoring().objective() == Objective.COST
            && readsOnly(cost.expression(), isKnown);
    return new LoweredRules(
        constraints.stream().filter(rule -> readsOnly(rule.danger(), isKnown)).toList(),
        own.stream().allMatch(counter -> counter.max() == 0) ? List.of() : own,
        keepsCost ? cost : null);
  }

  private static boolean readsOnly(Expression expression, Predicate<Expression.Reading> allowed) {
    if (expression instanceof Expression.Reading reading) {
      return allowed.test(reading);
    }
    return expression.operands().stream().allMatch(operand -> readsOnly(operand, allowed));
  }

  /** Every reading in the expressions, as often as it is written. */
  public List<Expression.Reading> readings() {
    List<Expression.Reading> readings = new ArrayList<>();
    Consumer<Expression> collect =
        part -> {
          if (part instanceof Expression.Reading reading) {
            readings.add(reading);
          }
        };
    for (Constraint constraint : constraints) {
      constraint.danger().forEachPart(collect);
    }
    for (Counter counter : counters) {
      counter.next().forEachPart(collect);
    }
    if (cost != null) {
      cost.expression().forEachPart(collect);
    }
    return readings;
  }
}
