package solve.space;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;

/**
 * A puzzle's rules, counters and cost, compiled into tests and formulas over {@link Tallies}.
 *
 * <p>A load changes the state and the tallies by a constant, whatever the state. That constant is
 * the load's <em>effect</em>, an array of words to add:
 *
 * <pre>
 * the state | the tallies of the place left | of the place reached | of the boat
 * </pre>
 */
public final class CompiledRules {
  /** A compiled counter, cost or constraint that is not local, and the number 1 in its units. */
  record Formula<T>(T source, ExpressionCompiler.Compiled expression, long one) {}

  // Where the parts of an effect begin, and its length.
  final int leftBase;
  final int reachedBase;
  final int aboardBase;
  final int effectLength;

  /** The local constraints on those aboard. */
  final SafetyCheck inBoat;

  // The constraints that are not local. One that holds both aboard and ashore is in both lists.
  final List<Formula<Constraint>> aboard = new ArrayList<>();
  final List<Formula<Constraint>> ashore = new ArrayList<>();

  final List<Formula<Counter>> counters = new ArrayList<>();
  final @Nullable Formula<Cost> cost;
  final ExpressionCompiler.@Nullable Compiled until;

  /** Where the base is in an array of readings, which {@link ExpressionCompiler} lays out. */
  final int readingsBase;

  /** About how much work it takes to evaluate all the formulas once. */
  final int formulaEffort;

  private final StateLayout layout;
  private final Tallies tallies;
  private final ExpressionCompiler compiler;
  private final boolean mayStayAboard;
  private final SafetyCheck[] atPlace;

  CompiledRules(Puzzle puzzle, LoweredRules rules, StateLayout layout) {
    this.layout = layout;
    this.tallies = new Tallies(puzzle, layout);
    this.compiler = new ExpressionCompiler(puzzle.cast(), tallies);
    this.mayStayAboard = puzzle.boat().mayStayAboard();
    if (!rules.constraints().isEmpty()) {
      // Even a rule about nobody reads a word.
      tallies.heads(Who.NOBODY);
    }
    List<Constraint> local = new ArrayList<>();
    for (Constraint constraint : rules.constraints()) {
      if (constraint.isLocal()) {
        local.add(constraint);
        continue;
      }
      if (constraint.inBoat()) {
        aboard.add(formula(constraint, constraint.danger()));
      }
      if (constraint.places() != 0) {
        ashore.add(formula(constraint, constraint.danger()));
      }
    }
    Map<BitSet, SafetyCheck> known = new HashMap<>();
    this.inBoat = check(local, -1, known);
    this.atPlace = new SafetyCheck[puzzle.river().size()];
    for (int place = 0; place < atPlace.length; place++) {
      atPlace[place] = check(local, place, known);
    }
    rules.counters().forEach(counter -> counters.add(formula(counter, counter.next())));
    Cost price = rules.cost();
    this.cost = price == null ? null : formula(price, price.expression());
    Expression condition = rules.until();
    this.until = condition == null ? null : condition.accept(compiler);
    this.readingsBase = -ExpressionCompiler.counter(counters.size());
    int formulas = 1 + aboard.size() + ashore.size() + counters.size();
    this.formulaEffort = rules.isReversible() ? 0 : formulas + rules.readings().size() / 4;
    this.leftBase = layout.width;
    this.reachedBase = leftBase + tallies.words();
    this.aboardBase = reachedBase + tallies.words();
    this.effectLength = aboardBase + tallies.words();
  }

  private <T> Formula<T> formula(T source, Expression expression) {
    return new Formula<>(source, expression.accept(compiler), ExpressionCompiler.one(expression));
  }

  /** The check for a place, or for the boat with -1. Places with the same constraints share one. */
  private SafetyCheck check(List<Constraint> local, int place, Map<BitSet, SafetyCheck> known) {
    BitSet chosen = new BitSet();
    List<Expression> dangers = new ArrayList<>();
    for (int i = 0; i < local.size(); i++) {
      if (place < 0 ? local.get(i).inBoat() : local.get(i).holdsAt(place)) {
        chosen.set(i);
        dangers.add(local.get(i).danger());
      }
    }
    return known.computeIfAbsent(chosen, key -> new SafetyCheck(dangers, compiler));
  }

  public Tallies tallies() {
    return tallies;
  }

  /** The local constraints at a place. */
  public SafetyCheck at(int place) {
    return atPlace[place];
  }

  /** Those of them that are judged as the boat arrives. */
  public SafetyCheck onArrival(int place) {
    return mayStayAboard ? SafetyCheck.NONE : atPlace[place];
  }

  long[] newReadings() {
    return new long[tallyBase(atPlace.length)];
  }

  /** Where the tallies of a place are in an array of readings. */
  int tallyBase(int place) {
    return readingsBase + (place + 1) * tallies.words();
  }

  /** Fills in the counters and the tallies of each place, from a state and its counts. */
  void setReadings(long[] state, int[] counts, long[] readings) {
    for (int counter = 0; counter < counters.size(); counter++) {
      readings[readingsBase + ExpressionCompiler.counter(counter)] = layout.counter(state, counter);
    }
    for (int place = 0; place < atPlace.length; place++) {
      tallies.set(counts, place, readings, tallyBase(place));
    }
  }

  /** Whether a place obeys all its constraints. Its tallies become those at the readings' base. */
  boolean isSafeAt(int place, long[] readings) {
    System.arraycopy(readings, tallyBase(place), readings, readingsBase, tallies.words());
    if (at(place).isViolated(readings, readingsBase)) {
      return false;
    }
    for (Formula<Constraint> rule : ashore) {
      if (rule.source.holdsAt(place) && rule.expression.value(readings, readingsBase) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Adds to an effect that some roles, a bit for each, of one family with a pattern go aboard. */
  void addEffect(SymmetryClass group, int pattern, int roles, int from, int to, long[] effect) {
    layout.add(effect, group, pattern, -1);
    layout.add(effect, group, group.moved(pattern, roles, from, to), 1);
    int here = group.rolesAt(pattern, from);
    int there = group.rolesAt(pattern, to);
    tallies.add(group, here, -1, effect, leftBase);
    tallies.add(group, here ^ roles, 1, effect, leftBase);
    tallies.add(group, there, -1, effect, reachedBase);
    tallies.add(group, there | roles, 1, effect, reachedBase);
    tallies.add(group, roles, 1, effect, aboardBase);
  }
}
