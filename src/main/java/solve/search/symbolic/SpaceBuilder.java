package solve.search.symbolic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.search.symbolic.RuleCompiler.Site;
import solve.search.symbolic.SymbolicSpace.Route;
import solve.search.symbolic.bdd.Bdd;
import solve.search.symbolic.bdd.RelationalProduct;
import solve.search.symbolic.bdd.WorkMeter;
import solve.space.CompiledGoal;
import solve.space.Constraint;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/** Turns a puzzle into diagrams. */
final class SpaceBuilder {
  /** A boat is small for a class if no count of those aboard takes more bits than this. */
  private static final int FEW_BITS = 3;

  final Encoding encoding;
  private final Puzzle puzzle;
  private final CompiledGoal goal;
  private final List<Constraint> constraints;
  private final Cast cast;

  private final Bdd bdd;
  private final int fewBits;
  private final RuleCompiler aboard;

  SpaceBuilder(RiverSpace space, WorkMeter meter, Budget budget) {
    this.fewBits = budget.tuning().size(FEW_BITS, 0);
    this.puzzle = space.puzzle();
    this.goal = space.goal();
    this.constraints = space.rules().constraints();
    this.cast = new Cast(puzzle.cast(), space.classes());
    this.encoding = new Encoding(VariableOrder.blocks(cast, constraints, budget), space.limits());
    this.bdd = new Bdd(meter, budget.tuning());
    this.aboard = new RuleCompiler(cast, bdd, Site.boat(encoding));
  }

  /** Builds the diagrams, or throws {@link RuleCompiler.NotLinear} if some rule cannot be one. */
  SymbolicSpace build() {
    int places = puzzle.river().size();
    List<Integer> safe = IntStream.range(0, places).mapToObj(this::safeAt).toList();
    int[] legal = IntStream.range(0, places).map(boat -> legal(safe, boat)).toArray();
    int loads = loads();
    List<Route> routes = new ArrayList<>();
    for (int from = 0; from < places; from++) {
      for (int to = from + 1; to < places; to++) {
        if (puzzle.river().hasRoute(from, to)) {
          routes.addAll(bothWays(from, to, loads));
        }
      }
    }
    int start = bdd.cube(encoding.stateVariables, encoding.start());
    StateSet first = withBoatAt(place -> place == puzzle.start().boat(), start);
    StateSet last = withBoatAt(goal::boatMayEndAt, goals(safe));
    return new SymbolicSpace(bdd, encoding, routes, new StateSet(bdd, legal).kept(), first, last);
  }

  private StateSet withBoatAt(IntPredicate places, int diagram) {
    int[] diagrams = new int[puzzle.river().size()];
    Arrays.setAll(diagrams, boat -> places.test(boat) ? diagram : Bdd.FALSE);
    return new StateSet(bdd, diagrams).kept();
  }

  /** At a goal everyone is ashore, so the boat's own place must be safe too. */
  private int goals(List<Integer> safe) {
    List<Integer> parts = new ArrayList<>();
    for (SymmetryClass group : encoding.classes) {
      parts.add(atMost(addingUp(group), misplaced(group), LinearSum.of(0)));
    }
    parts.addAll(safe);
    return bdd.andAll(parts);
  }

  /** How many travellers of a class are away from their goal. */
  private LinearSum misplaced(SymmetryClass group) {
    LinearSum misplaced = LinearSum.of(0);
    for (int pattern = 0; pattern < group.patterns(); pattern++) {
      for (int role = 0; role < group.roles(); role++) {
        int place = goal.placeOf(group.example(role));
        if (place != Goal.ANYWHERE && place != group.place(pattern, role)) {
          misplaced.add(encoding.count(group, pattern));
        }
      }
    }
    return misplaced;
  }

  /** The states whose counts add up to no more families than there are, as the bits alone could. */
  private int addingUp(SymmetryClass group) {
    return atMost(Bdd.TRUE, LinearSum.of(0), encoding.count(group, 0));
  }

  /** The states in which a place breaks no rule. */
  private int safeAt(int place) {
    RuleCompiler ashore = new RuleCompiler(cast, bdd, Site.place(encoding, place));
    return bdd.andAll(obeying(ashore, rule -> rule.holdsAt(place)));
  }

  /** The states that the rules allow while the boat is at a place. */
  private int legal(List<Integer> safe, int boat) {
    List<Integer> parts = new ArrayList<>(safe);
    if (puzzle.boat().mayStayAboard()) {
      parts.remove(boat);
    }
    return bdd.andAll(parts);
  }

  private List<Integer> obeying(RuleCompiler compiler, Predicate<Constraint> applies) {
    return constraints.stream()
        .filter(applies)
        .map(rule -> bdd.not(compiler.truth(rule.danger())))
        .toList();
  }

  private int loads() {
    List<Integer> rules = new ArrayList<>(obeying(aboard, Constraint::inBoat));
    LinearSum rowers = aboard.total(Measure.HEADS, cast.rolesOf(puzzle.rowers()));
    rules.add(atMost(Bdd.TRUE, LinearSum.of(puzzle.boat().crew()), rowers));
    return fitting(bdd.andAll(rules), cast.rolesOf(Who.range(0, puzzle.cast().size())));
  }

  /**
   * Narrows a set of loads to those in which the given roles fit the boat. Weight comes last, since
   * it has very many sums unless the rules and the seats have ruled most of them out.
   */
  private int fitting(int loads, List<Cast.Role> roles) {
    int seated = within(loads, Measure.HEADS, roles, puzzle.boat().seats());
    return within(seated, Measure.WEIGHT, roles, puzzle.boat().capacity());
  }

  private int within(
      int loads, Measure measure, List<Cast.Role> roles, @Nullable BigDecimal limit) {
    return limit == null
        ? loads
        : atMost(loads, aboard.total(measure, roles), new LinearSum(limit));
  }

  /** The search needs only where crossings lead, so the loads are quantified away beforehand. */
  private List<Route> bothWays(int from, int to, int loads) {
    int effects =
        bdd.andAll(encoding.classes.stream().map(group -> effect(group, from, to)).toList());
    int withLoads = bdd.keep(bdd.and(loads, effects));
    BitSet load = encoding.loadVariables;
    int there = bdd.keep(bdd.exists(bdd.cube(load, load), withLoads));
    int back = bdd.keep(new RelationalProduct(bdd).converse(there));
    return List.of(new Route(from, to, there, withLoads), new Route(to, from, back, withLoads));
  }

  /**
   * No more families leave a pattern than show it, and each count changes by those that move. For a
   * lone traveller who may cross to the far bank: {@code aboard <= 1 - far}, and {@code far' = far
   * + aboard}.
   */
  private int effect(SymmetryClass group, int from, int to) {
    List<LinearSum> staying = new ArrayList<>();
    List<LinearSum> arriving = new ArrayList<>();
    for (int pattern = 0; pattern < group.patterns(); pattern++) {
      staying.add(encoding.count(group, pattern));
      arriving.add(LinearSum.of(0));
    }
    for (Encoding.Move move : Encoding.moves(group, from)) {
      LinearSum families = encoding.count(group, move);
      staying.get(move.pattern()).subtract(families);
      arriving.get(group.moved(move.pattern(), move.roles(), from, to)).add(families);
    }
    // In a small boat few counts change at once, and knowing that first saves many carries.
    boolean small = encoding.loadWidth(group) <= fewBits;
    int effect = small ? fitting(Bdd.TRUE, Cast.rolesOf(group)) : Bdd.TRUE;
    for (int pattern = 0; pattern < group.patterns(); pattern++) {
      effect = bdd.and(effect, atMost(Bdd.TRUE, LinearSum.of(0), staying.get(pattern)));
      if (pattern > 0) {
        LinearSum sum = arriving.get(pattern).add(staying.get(pattern));
        LinearSum after = encoding.countAfter(group, pattern);
        effect = bdd.and(effect, atMost(atMost(Bdd.TRUE, sum, after), after, sum));
      }
    }
    return effect;
  }

  private int atMost(int set, LinearSum left, LinearSum right) {
    return bdd.where(set, left.atMost(right));
  }
}
