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
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Variable;
import solve.puzzle.Who;

/**
 * All that a puzzle says about a crossing besides the boat's limits, and its {@code until},
 * translated into expressions. The searches and the search for symmetry know only this one form.
 *
 * @param counters one for each value of the puzzle's own, and then the trips made by each traveller
 *     who has a limit
 */
public record LoweredRules(
    List<Constraint> constraints,
    List<Counter> counters,
    @Nullable Cost cost,
    @Nullable Expression until) {
  public static LoweredRules of(Puzzle puzzle) {
    List<Traveller> cast = puzzle.cast();
    Lowering lowering = new Lowering(cast);
    List<Constraint> constraints = new ArrayList<>();
    for (Rule rule : puzzle.rules()) {
      for (Expression danger : lowering.of(rule)) {
        constraints.add(
            new Constraint(CounterLowering.of(danger, cast), rule.places(), rule.inBoat()));
      }
    }
    List<Counter> counters = new ArrayList<>();
    puzzle.counters().forEach(counter -> counters.addAll(CounterLowering.of(counter, cast)));
    int[] tripCounters = tripCounters(puzzle);
    for (int index = 0; index < cast.size(); index++) {
      Long trips = cast.get(index).trips();
      if (trips != null) {
        Variable made = new Variable(cast.get(index).name(), null, tripCounters[index], trips);
        List<Expression> terms =
            List.of(new Expression.CounterValue(made), lowering.heads(Who.of(index)));
        Expression next = Expression.Chain.of(Operator.PLUS, terms);
        counters.add(
            new Counter(made, next, "", (problem, advice) -> new IllegalStateException(problem)));
      }
    }
    Cost cost = puzzle.scoring().cost();
    Goal.Until until = puzzle.goal().until();
    if (cost != null) {
      cost = new Cost(CounterLowering.of(cost.expression(), cast), cost.text(), cost.origin());
    }
    Expression end = until == null ? null : CounterLowering.of(until.expression(), cast);
    return new LoweredRules(constraints, counters, cost, end);
  }

  /** For each traveller, the index of the counter of their trips, or -1 if they have no limit. */
  public static int[] tripCounters(Puzzle puzzle) {
    int[] indexes = new int[puzzle.cast().size()];
    int next = puzzle.start().counters().size();
    for (int traveller = 0; traveller < indexes.length; traveller++) {
      indexes[traveller] = puzzle.cast().get(traveller).trips() == null ? -1 : next++;
    }
    return indexes;
  }

  /** Whether who is where decides everything, so that a crossing can be undone at its own cost. */
  public boolean isReversible() {
    for (Constraint constraint : constraints) {
      if (!constraint.isLocal()) {
        return false;
      }
    }
    return counters.isEmpty() && cost == null;
  }

  /**
   * These rules without the trips, and without whatever depends on a reading that is not kept. They
   * allow every crossing that the real rules allow, charge no more for it, and end wherever those
   * do. A counter that is dropped keeps its index, and is always 0.
   *
   * @param maxCounterValues how many combinations of values the remaining counters may have
   */
  public LoweredRules relaxed(
      Puzzle puzzle, Predicate<Expression.Reading> isKept, long maxCounterValues) {
    List<Counter> own = new ArrayList<>(counters.subList(0, puzzle.start().counters().size()));
    Predicate<Expression.Reading> isKnown =
        reading ->
            reading instanceof Expression.CounterValue value
                ? own.get(value.variable().first()).max() > 0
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
          Variable unused = new Variable(counter.name(), null, index, 0);
          own.set(index, new Counter(unused, zero, "0", counter.origin()));
        }
      }
    }
    boolean minimizesCost = puzzle.scoring().objective() == Objective.COST;
    boolean keepsCost = cost != null && minimizesCost && readsOnly(cost.expression(), isKnown);
    return new LoweredRules(
        constraints.stream().filter(rule -> readsOnly(rule.danger(), isKnown)).toList(),
        own.stream().allMatch(counter -> counter.max() == 0) ? List.of() : own,
        keepsCost ? cost : null,
        until != null && readsOnly(until, isKnown) ? until : null);
  }

  private static boolean readsOnly(Expression expression, Predicate<Expression.Reading> allowed) {
    return expression.readings().stream().allMatch(allowed);
  }

  /** Every reading in the expressions, as often as it is written. */
  public List<Expression.Reading> readings() {
    List<Expression.Reading> readings = new ArrayList<>();
    constraints.forEach(constraint -> readings.addAll(constraint.danger().readings()));
    counters.forEach(counter -> readings.addAll(counter.next().readings()));
    if (cost != null) {
      readings.addAll(cost.expression().readings());
    }
    if (until != null) {
      readings.addAll(until.readings());
    }
    return readings;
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
