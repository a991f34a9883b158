package solve.space;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Objective;
import solve.puzzle.Undefined;
import solve.space.rules.Constraint;
import solve.space.symmetry.FoldedCrossing;
import solve.space.tally.CrossingFrame;
import solve.space.tally.Safety;

/**
 * The successors in a puzzle whose rules are not all plain. Of the crossings that the plain rules
 * allow, it keeps those that the others do, steps the counters, and works out the cost.
 */
final class CrossingJudge implements Moves<FoldedCrossing> {
  private final RiverSpace space;
  private final Budget budget;
  private final SuccessorGenerator plain;
  private final CrossingFrame frame;
  private final boolean minimizesCost;
  private final long effort;
  private final int aboardBase;

  /** What the expressions read, laid out as the frame says. */
  private final long[] readings;

  private final long[] target;

  // What the readings lead to, unless they have changed since: whether the counters stay in range,
  // what they add to the state, and the cost.
  private boolean stale;
  private boolean inRange;
  private final long[] step;
  private long cost;

  /** An expression without a value, which is an error only if nothing forbids the crossing. */
  private @Nullable Undefined undefined;

  CrossingJudge(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.plain = new SuccessorGenerator(space, budget);
    this.frame = space.safety.frame();
    this.minimizesCost = space.puzzle.scoring().objective() == Objective.COST;
    this.effort = 1L + space.safety.lateConstraints().size() + space.layout.counters.length;
    this.aboardBase = space.aboardBase();
    this.readings = new long[frame.place(space.puzzle.river().size())];
    this.target = new long[space.width()];
    this.step = new long[space.width()];
  }

  @Override
  public void of(long[] state) {
    plain.of(state);
    stale = true;
    for (int counter = 0; counter < space.layout.counters.length; counter++) {
      readings[frame.counter(counter)] = space.layout.counters[counter].get(state, 0);
    }
    for (int place = 0; place < space.puzzle.river().size(); place++) {
      space.tally(plain.counts(), place, readings, frame.place(place));
    }
  }

  @Override
  public boolean next() {
    while (plain.next()) {
      budget.work(effort);
      long[] after = plain.neighbour();
      read(after);
      undefined = null;
      if (!breaksRule(after) && countersAllow()) {
        if (undefined != null) {
          throw undefined;
        }
        for (int word = 0; word < target.length; word++) {
          target[word] = after[word] + step[word];
        }
        return true;
      }
    }
    return false;
  }

  private void read(long[] after) {
    for (int word = 0; word < space.words; word++) {
      read(word, after[aboardBase + word]);
    }
    read(frame.from(), plain.from());
    read(frame.to(), plain.to());
  }

  private void read(int index, long value) {
    stale |= readings[index] != value;
    readings[index] = value;
  }

  /** Most loads read the same as the one before, and so have the same step and cost. */
  private boolean countersAllow() {
    if (stale) {
      Arrays.fill(step, 0);
      inRange = stepCounters();
      if (inRange) {
        price();
      }
      stale = false;
    }
    return inRange;
  }

  private boolean breaksRule(long[] after) {
    boolean lands = !space.puzzle.boat().mayStayAboard();
    for (Safety.Late<Constraint> rule : space.safety.lateConstraints()) {
      Constraint where = rule.source();
      if ((where.inBoat() && value(rule, readings, 0) != 0)
          || (where.holdsAt(plain.from()) && value(rule, after, space.leftBase()) != 0)
          || (lands && where.holdsAt(plain.to()) && value(rule, after, space.reachedBase()) != 0)) {
        return true;
      }
    }
    return false;
  }

  /** Gives each counter its next value, or returns false if one would leave its range. */
  private boolean stepCounters() {
    List<Safety.Late<Counter>> counters = space.safety.counters();
    for (int index = 0; index < counters.size(); index++) {
      Safety.Late<Counter> counter = counters.get(index);
      long units = value(counter, readings, 0);
      long next = counter.one() == 1 ? units : units / counter.one();
      boolean whole = next * counter.one() == units;
      if (units < 0 || next + (whole ? 0 : 1) > counter.source().max()) {
        return false;
      }
      if (!whole) {
        undefined = counter.source().notWhole(decimal(units, counter.source().next()));
      }
      space.layout.counters[index].add(step, 0, next - readings[frame.counter(index)]);
    }
    return true;
  }

  private void price() {
    Safety.Late<Cost> formula = space.safety.cost();
    if (formula != null) {
      cost = value(formula, readings, 0);
      if (cost < 0) {
        undefined = formula.source().negative(decimal(cost, formula.source().expression()));
      }
    }
  }

  private long value(Safety.Late<?> late, long[] words, int base) {
    try {
      return late.expression().value(words, base);
    } catch (Undefined e) {
      undefined = e;
      return 0;
    }
  }

  private static BigDecimal decimal(long units, Expression of) {
    return BigDecimal.valueOf(units, of.bound().scale());
  }

  @Override
  public long[] neighbour() {
    return target;
  }

  @Override
  public long cost() {
    return minimizesCost ? cost : plain.cost();
  }

  @Override
  public FoldedCrossing move() {
    return plain.move();
  }
}
