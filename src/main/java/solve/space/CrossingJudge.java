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

/**
 * Decides whether a crossing is legal, and works out the state that it leads to and what it costs.
 * The caller sets the state and the route, and then asks about any number of loads.
 *
 * <p>A load is given by its {@linkplain CompiledRules effect}, so the usual crossing is judged by a
 * few additions and comparisons.
 */
public final class CrossingJudge {
  private final RiverSpace space;
  private final StateLayout layout;
  private final CompiledRules rules;
  private final Tallies tallies;
  private final boolean reversible;
  private final boolean minimizesCost;

  /** How many families show each pattern in the state that is being left. */
  private final int[] counts;

  // The state and the tallies, laid out like an effect, before and after the latest load.
  private final long[] before;
  private final long[] after;

  private int from;
  private int to;
  private SafetyCheck atLeft;
  private SafetyCheck atReached;

  // The remaining fields serve only counters, costs and rules about a crossing.

  /** What their expressions read, laid out as {@link ExpressionCompiler} says, and its base. */
  private final long[] readings;

  private final int base;

  /** The same for a place after the crossing: the new counters, and that place's tallies. */
  private final long[] landed;

  /** Whether the readings have changed since the next five fields were worked out. */
  private boolean stale;

  private boolean countersInRange;
  private final long[] counterChanges;
  private @Nullable Undefined undefinedCounter;
  private long cost;
  private @Nullable Undefined undefinedCost;

  /** A rule without a value, which is an error only if nothing forbids the crossing. */
  private @Nullable Undefined undefined;

  public CrossingJudge(RiverSpace space) {
    this.space = space;
    this.layout = space.layout();
    this.rules = space.compiledRules();
    this.tallies = rules.tallies();
    this.reversible = space.isReversible();
    this.minimizesCost = space.puzzle().scoring().objective() == Objective.COST;
    this.counts = new int[layout.counts.length];
    // Local rules have judged the boat while it was filled, so its tallies are not needed.
    this.before = new long[reversible ? rules.aboardBase : rules.effectLength];
    this.after = new long[before.length];
    this.atLeft = rules.at(0);
    this.atReached = atLeft;
    this.base = rules.readingsBase;
    this.readings = rules.newReadings();
    this.landed = rules.newReadings();
    this.counterChanges = new long[layout.width];
  }

  /** Sets the state that the crossings leave. */
  public void setState(long[] state) {
    System.arraycopy(state, 0, before, 0, rules.leftBase);
    layout.decode(before, counts);
    from = -1;
    if (!reversible) {
      stale = true;
      rules.setReadings(state, counts, readings);
    }
  }

  /** The counts of the current state, in a buffer that is used again. */
  public int[] counts() {
    return counts;
  }

  void setRoute(int newFrom, int newTo) {
    if (newFrom != from) {
      atLeft = rules.at(newFrom);
      tallies.set(counts, newFrom, before, rules.leftBase);
    }
    atReached = rules.onArrival(newTo);
    tallies.set(counts, newTo, before, rules.reachedBase);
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
    long[] effect = new long[rules.effectLength];
    layout.addToBoat(effect, to - from);
    for (SymmetryClass traveller : aboard) {
      rules.addEffect(traveller, from, 1, from, to, effect);
    }
    return !rules.inBoat.isViolated(effect, rules.aboardBase) && allows(effect, 0);
  }

  /** Whether the load whose effect is at an offset may cross. It must be safe in the boat. */
  boolean allows(long[] effects, int offset) {
    for (int i = 0; i < after.length; i++) {
      after[i] = before[i] + effects[offset + i];
    }
    return !atLeft.isViolated(after, rules.leftBase)
        && !atReached.isViolated(after, rules.reachedBase)
        && (reversible || passesCrossingRules());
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
    return 1L + tallies.words() + atLeft.size() / 2 + rules.formulaEffort;
  }

  private boolean passesCrossingRules() {
    for (int word = 0; word < after.length - rules.aboardBase; word++) {
      setReading(word, after[rules.aboardBase + word]);
    }
    setReading(ExpressionCompiler.FROM, from);
    setReading(ExpressionCompiler.TO, to);
    undefined = null;
    for (CompiledRules.Formula<Constraint> rule : rules.aboard) {
      if (isBroken(rule, readings)) {
        return false;
      }
    }
    // Most loads read the same as the one before, and so have the same counters and cost.
    if (stale) {
      countersInRange = stepCounters();
      if (countersInRange) {
        computeCost();
      }
      stale = false;
    }
    if (!countersInRange || (!rules.ashore.isEmpty() && breaksRuleAshore())) {
      return false;
    }
    Undefined error = undefinedCounter != null ? undefinedCounter : undefinedCost;
    error = error != null ? error : undefined;
    if (error != null) {
      throw error;
    }
    for (int word = 0; word < counterChanges.length; word++) {
      after[word] += counterChanges[word];
    }
    return true;
  }

  private void setReading(int index, long value) {
    stale |= readings[base + index] != value;
    readings[base + index] = value;
  }

  /** A counter can make a place unsafe that the boat has not touched, so this judges them all. */
  private boolean breaksRuleAshore() {
    for (int place = 0; place < space.puzzle().river().size(); place++) {
      if (place == to && space.puzzle().boat().mayStayAboard()) {
        continue;
      }
      if (place == from || place == to) {
        int start = place == from ? rules.leftBase : rules.reachedBase;
        System.arraycopy(after, start, landed, base, tallies.words());
      } else {
        System.arraycopy(readings, rules.tallyBase(place), landed, base, tallies.words());
      }
      for (CompiledRules.Formula<Constraint> rule : rules.ashore) {
        boolean canJudge = undefinedCounter == null || !rule.source().danger().readsCounters();
        if (canJudge && rule.source().holdsAt(place) && isBroken(rule, landed)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Works out how each counter changes, or returns false if one would leave its range. */
  private boolean stepCounters() {
    Arrays.fill(counterChanges, 0);
    undefinedCounter = null;
    for (int index = 0; index < rules.counters.size(); index++) {
      CompiledRules.Formula<Counter> counter = rules.counters.get(index);
      try {
        long units = counter.expression().value(readings, base);
        long next = counter.one() == 1 ? units : units / counter.one();
        boolean whole = next * counter.one() == units;
        if (units < 0 || next + (whole ? 0 : 1) > counter.source().max()) {
          return false;
        }
        if (!whole) {
          throw counter.source().notWhole(decimal(units, counter.source().next()));
        }
        layout.counters[index].add(counterChanges, 0, next - layout.counter(before, index));
        landed[base + ExpressionCompiler.counter(index)] = next;
      } catch (Undefined e) {
        undefinedCounter = e;
      }
    }
    return true;
  }

  private void computeCost() {
    CompiledRules.Formula<Cost> formula = rules.cost;
    if (formula != null) {
      try {
        cost = formula.expression().value(readings, base);
        Cost source = formula.source();
        undefinedCost = cost < 0 ? source.negative(decimal(cost, source.expression())) : null;
      } catch (Undefined e) {
        undefinedCost = e;
      }
    }
  }

  private boolean isBroken(CompiledRules.Formula<Constraint> rule, long[] words) {
    try {
      return rule.expression().value(words, base) != 0;
    } catch (Undefined e) {
      undefined = e;
      return false;
    }
  }

  private static BigDecimal decimal(long units, Expression of) {
    return BigDecimal.valueOf(units, of.bound().scale());
  }
}
