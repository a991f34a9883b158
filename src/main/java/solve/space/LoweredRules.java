package solve.space;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * All that a puzzle says about a crossing besides the boat's limits, translated into expressions.
 * The searches and the search for symmetry know only this one form.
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
    List<Expression.Reading> readings = new ArrayList<>();
    addReadings(expression, readings);
    return readings.stream().allMatch(allowed);
  }

  /** Every reading in the expressions, as often as it is written. */
  public List<Expression.Reading> readings() {
    List<Expression.Reading> readings = new ArrayList<>();
    for (Constraint constraint : constraints) {
      addReadings(constraint.danger(), readings);
    }
    for (Counter counter : counters) {
      addReadings(counter.next(), readings);
    }
    if (cost != null) {
      addReadings(cost.expression(), readings);
    }
    return readings;
  }

  private static void addReadings(Expression expression, List<Expression.Reading> readings) {
    if (expression instanceof Expression.Reading reading) {
      readings.add(reading);
    }
    for (Expression operand : expression.operands()) {
      addReadings(operand, readings);
    }
  }

  /**
   * Writes each kind of danger as expressions. For example:
   *
   * <pre>
   * predator: wolf, prey: goat, unless: man      goat &gt; 0 and wolf &gt; 0 and man = 0
   * predator: big, prey: small, unless-own: big  unguarded(small) &gt; 0 and big &gt; 0
   * predator: thief, prey: everyone              others &gt; 0 and thief &gt; 0;  thief &gt; 0 and thief &gt; 1
   * predator: fox, prey: hen, when: outnumbering hen &gt; 0 and fox &gt; hen
   * </pre>
   */
  private static final class Lowering implements Danger.Visitor<List<Expression>> {
    private static final Expression ZERO = new Expression.Constant(BigDecimal.ZERO);
    private static final Expression ONE = new Expression.Constant(BigDecimal.ONE);

    private final List<Traveller> cast;
    private final Map<Who, Expression> heads = new HashMap<>();

    Lowering(List<Traveller> cast) {
      this.cast = cast;
    }

    /** The expressions of which any makes a rule's places unsafe. */
    List<Expression> of(Rule rule) {
      return rule.judgesCrossings() ? rule.danger().expressions() : rule.danger().accept(this);
    }

    Expression heads(Who who) {
      return heads.computeIfAbsent(who, key -> Expression.Total.over(Measure.HEADS, who, cast));
    }

    @Override
    public List<Expression> predation(Danger.Predation danger) {
      Who harmless = danger.prey().minus(danger.predators());
      Who hunters = danger.prey().minus(harmless);
      List<Expression> cases = new ArrayList<>();
      if (!harmless.isEmpty()) {
        cases.add(hunt(danger, harmless, ZERO));
      }
      // Prey that is a predator too is no danger to itself.
      if (!hunters.isEmpty()) {
        cases.add(hunt(danger, hunters, ONE));
      }
      return cases;
    }

    private Expression hunt(Danger.Predation danger, Who prey, Expression tolerated) {
      Expression exposed = heads(prey);
      if (!danger.wards().isEmpty()) {
        exposed =
            new Expression.Unguarded(prey, danger.wards(), danger.guardians(), exposed.bound());
      }
      return threat(exposed, more(heads(danger.predators()), tolerated), danger.protectors());
    }

    @Override
    public List<Expression> outnumbering(Danger.Outnumbering danger) {
      Expression prey = heads(danger.prey());
      return List.of(threat(prey, more(heads(danger.predators()), prey), danger.protectors()));
    }

    private Expression threat(Expression prey, Expression enoughPredators, Who protectors) {
      List<Expression> all = new ArrayList<>(List.of(more(prey, ZERO), enoughPredators));
      if (!protectors.isEmpty()) {
        all.add(Expression.Chain.not(heads(protectors)));
      }
      return Expression.Chain.of(Operator.AND, all);
    }

    /** An empty place is always safe. */
    @Override
    public List<Expression> forbidden(Danger.Forbidden danger) {
      Expression occupied = more(heads(Who.range(0, cast.size())), ZERO);
      return List.of(Expression.Chain.of(Operator.AND, List.of(occupied, danger.expression())));
    }

    private static Expression more(Expression left, Expression right) {
      return Expression.Chain.of(Operator.MORE, List.of(left, right));
    }
  }
}
