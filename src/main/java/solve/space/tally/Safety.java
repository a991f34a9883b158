package solve.space.tally;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.space.rules.Constraint;
import solve.space.rules.LoweredRules;
import solve.space.symmetry.SymmetryClass;

/** A puzzle's lowered rules, compiled over one set of tallies. */
public final class Safety {
  /**
   * What is worked out last of all: a constraint that is not plain, a counter or the cost.
   *
   * @param one the number 1 in the expression's units
   */
  public record Late<T>(T source, CompiledExpression expression, long one) {}

  private record Plain(Constraint source, List<Condition> conditions) {}

  private final Tallies tallies;
  private final CrossingFrame frame;
  private final ExpressionCompiler compiler;
  private final boolean mayStayAboard;
  private final List<Plain> plain = new ArrayList<>();
  private final Map<BitSet, CompiledDanger> selections = new HashMap<>();
  private final CompiledDanger inBoat;
  private final CompiledDanger[] atPlace;
  private final List<Late<Constraint>> lateConstraints = new ArrayList<>();
  private final List<Late<Counter>> counters = new ArrayList<>();
  private final @Nullable Late<Cost> cost;

  public Safety(Puzzle puzzle, LoweredRules rules, List<SymmetryClass> classes) {
    this.tallies = new Tallies(puzzle.cast(), classes);
    this.frame = new CrossingFrame(tallies, rules.counters().size());
    this.compiler = new ExpressionCompiler(puzzle.cast(), tallies, frame);
    this.mayStayAboard = puzzle.boat().mayStayAboard();
    if (!rules.constraints().isEmpty()) {
      // Even a rule about nobody reads a word.
      tallies.heads(Who.NOBODY);
    }
    for (Constraint constraint : rules.constraints()) {
      if (constraint.isPlain()) {
        plain.add(new Plain(constraint, Condition.allOf(constraint.danger(), compiler)));
      } else {
        lateConstraints.add(late(constraint, constraint.danger()));
      }
    }
    this.inBoat = select(Constraint::inBoat);
    this.atPlace = new CompiledDanger[puzzle.river().size()];
    Arrays.setAll(atPlace, place -> select(constraint -> constraint.holdsAt(place)));
    for (Counter counter : rules.counters()) {
      counters.add(late(counter, counter.next()));
    }
    Cost price = rules.cost();
    this.cost = price == null ? null : late(price, price.expression());
  }

  private <T> Late<T> late(T source, Expression expression) {
    return new Late<>(source, expression.accept(compiler), ExpressionCompiler.one(expression));
  }

  /** Places under the same constraints share one test. */
  private CompiledDanger select(Predicate<Constraint> holds) {
    BitSet chosen = new BitSet();
    List<List<Condition>> selected = new ArrayList<>();
    for (int i = 0; i < plain.size(); i++) {
      if (holds.test(plain.get(i).source())) {
        chosen.set(i);
        selected.add(plain.get(i).conditions());
      }
    }
    return selections.computeIfAbsent(chosen, key -> new CompiledDanger(selected));
  }

  public Tallies tallies() {
    return tallies;
  }

  /** The plain constraints on those aboard. */
  public CompiledDanger inBoat() {
    return inBoat;
  }

  /** The plain constraints at a place. */
  public CompiledDanger at(int place) {
    return atPlace[place];
  }

  /** Those of them that are judged as the boat arrives. */
  public CompiledDanger onArrival(int place) {
    return mayStayAboard ? CompiledDanger.NONE : atPlace[place];
  }

  public CrossingFrame frame() {
    return frame;
  }

  public List<Late<Constraint>> lateConstraints() {
    return lateConstraints;
  }

  public List<Late<Counter>> counters() {
    return counters;
  }

  public @Nullable Late<Cost> cost() {
    return cost;
  }
}
