package solve.space.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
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
