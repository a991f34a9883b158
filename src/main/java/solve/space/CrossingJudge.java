package solve.space;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Objective;
import solve.puzzle.Undefined;
import solve.space.rules.Constraint;
import solve.space.symmetry.SymmetryClass;
import solve.space.tally.CompiledDanger;
import solve.space.tally.CrossingFrame;
import solve.space.tally.Safety;

/**
 * Decides whether a crossing is legal, and works out the state that it leads to and what it costs.
 * The caller sets the state, then the route, and then asks about any number of loads.
 *
 * <p>A load is given by its <em>effect</em>, the words that it adds to the state and to the tallies
 * of the two places. So the usual crossing is judged by a few additions and comparisons.
 */
public final class CrossingJudge {
  private final RiverSpace space;
  private final Safety rules;
  private final boolean plain;
  private final boolean minimizesCost;
  private final int leftBase;
  private final int reachedBase;
  private final int aboardBase;

  /** How many families show each pattern in the state that is being left. */
  final int[] counts;

  // The state and the tallies, laid out like an effect, before and after the latest load.
  private final long[] before;
  private final long[] after;

  private int from;
  private int to;
  private CompiledDanger atLeft;
  private CompiledDanger atReached;

  // The remaining fields serve only counters, costs and rules about a crossing.

  private final CrossingFrame frame;

  /** What their expressions read, laid out as the frame says. */
  private final long[] readings;

  /** Whether the readings have changed since the next three fields were worked out. */
  private boolean stale;

  private boolean countersInRange;
  private final long[] counterChanges;
  private long cost;

  /** An expression without a value, which is an error only if nothing forbids the crossing. */
  private @Nullable Undefined undefined;

  public CrossingJudge(RiverSpace space) {
    this.space = space;
    this.rules = space.safety;
    this.plain = space.isReversible();
    this.minimizesCost = space.puzzle.scoring().objective() == Objective.COST;
    this.leftBase = space.leftBase();
    this.reachedBase = space.reachedBase();
    this.aboardBase = space.aboardBase();
    this.counts = new int[space.layout.counts.length];
    this.before = new long[space.stride()];
    this.after = new long[space.stride()];
    this.atLeft = rules.at(0);
    this.atReached = atLeft;
    this.frame = rules.frame();
    this.readings = new long[plain ? 0 : frame.place(space.puzzle.river().size())];
    this.counterChanges = new long[space.width()];
  }

  /** Sets the state that the crossings leave. */
  public void setState(long[] state) {
    System.arraycopy(state, 0, before, 0, leftBase);
    space.layout.decode(before, counts);
    from = -1;
    if (!plain) {
      stale = true;
      for (int counter = 0; counter < space.layout.counters.length; counter++) {
        readings[frame.counter(counter)] = space.layout.counter(state, counter);
      }
      for (int place = 0; place < space.puzzle.river().size(); place++) {
        space.tally(counts, place, readings, frame.place(place));
      }
    }
  }

  /** The counts of the current state, in a buffer that is used again. */
  public int[] counts() {
    return counts;
  }

  public void setRoute(int newFrom, int newTo) {
    if (newFrom != from) {
      atLeft = rules.at(newFrom);
      space.tally(counts, newFrom, before, leftBase);
    }
    atReached = rules.onArrival(newTo);
    space.tally(counts, newTo, before, reachedBase);
    from = newFrom;
    to = newTo;
  }

  /**
   * Whether a load may cross. It must be at the boat's place, fit the boat and have its crew.
   *
   * @param aboard the class of each traveller aboard, where every family is one traveller
   */
  public boolean allows(int newFrom, int newTo, List<SymmetryClass> aboard) {
    if (newFrom != from || newTo != to) {
      setRoute(newFrom, newTo);
    }
    long[] effect = space.emptyEffect(from, to);
    for (SymmetryClass traveller : aboard) {
      space.addEffect(traveller, from, 1, from, to, effect);
    }
    return !rules.inBoat().isViolated(effect, aboardBase) && allows(effect, 0);
  }

  /** Whether the load whose effect is at an offset may cross. It must be safe in the boat. */
  boolean allows(long[] effects, int offset) {
    for (int i = 0; i < after.length; i++) {
      after[i] = before[i] + effects[offset + i];
    }
    return !atLeft.isViolated(after, leftBase)
        && !atReached.isViolated(after, reachedBase)
        && (plain || passesCrossingRules());
  }

  /** The state after the latest legal load, in the first words of a buffer that is used again. */
  public long[] target() {
    return after;
  }

  /** What the latest legal load adds to the minimized amount, given the time that it takes. */
  public long cost(long time) {
    return minimizesCost ? cost : time;
  }

  /** About how much work it takes to judge one load. */
  public long effort() {
    long expressions = rules.lateConstraints().size() + space.layout.counters.length;
    return 1L + space.words + atLeft.size() / 2 + (plain ? 0 : 1 + expressions);
  }

  private boolean passesCrossingRules() {
    for (int word = 0; word < space.words; word++) {
      setReading(word, after[aboardBase + word]);
    }
    setReading(frame.from(), from);
    setReading(frame.to(), to);
    undefined = null;
    if (breaksRule()) {
      return false;
    }
    // Most loads read the same as the one before, and so have the same counters and cost.
    if (stale) {
      countersInRange = stepCounters();
      if (countersInRange) {
        computeCost();
      }
      stale = false;
    }
    if (!countersInRange) {
      return false;
    }
    if (undefined != null) {
      throw undefined;
    }
    for (int word = 0; word < counterChanges.length; word++) {
      after[word] += counterChanges[word];
    }
    return true;
  }

  private void setReading(int index, long value) {
    stale |= readings[index] != value;
    readings[index] = value;
  }

  private boolean breaksRule() {
    boolean lands = !space.puzzle.boat().mayStayAboard();
    for (Safety.Late<Constraint> rule : rules.lateConstraints()) {
      Constraint where = rule.source();
      if ((where.inBoat() && value(rule, readings, 0) != 0)
          || (where.holdsAt(from) && value(rule, after, leftBase) != 0)
          || (lands && where.holdsAt(to) && value(rule, after, reachedBase) != 0)) {
        return true;
      }
    }
    return false;
  }

  /** Works out how each counter changes, or returns false if one would leave its range. */
  private boolean stepCounters() {
    Arrays.fill(counterChanges, 0);
    List<Safety.Late<Counter>> counters = rules.counters();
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
      space.layout.counters[index].add(counterChanges, 0, next - readings[frame.counter(index)]);
    }
    return true;
  }

  private void computeCost() {
    Safety.Late<Cost> formula = rules.cost();
    if (formula != null) {
      cost = value(formula, readings, 0);
      if (cost < 0) {
        undefined = formula.source().negative(decimal(cost, formula.source().expression()));
      }
    }
  }

  private long value(Safety.Late<?> formula, long[] words, int base) {
    try {
      return formula.expression().value(words, base);
    } catch (Undefined e) {
      undefined = e;
      return 0;
    }
  }

  private static BigDecimal decimal(long units, Expression of) {
    return BigDecimal.valueOf(units, of.bound().scale());
  }
}
