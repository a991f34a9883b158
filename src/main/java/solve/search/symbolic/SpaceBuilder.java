package solve.search.symbolic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.search.symbolic.bdd.Bdd;
import solve.space.rules.Constraint;
import solve.space.symmetry.SymmetryClass;

/**
 * Turns a puzzle into diagrams. The constructor only describes each as a {@link Conjunction}, so
 * {@link #build} can be interrupted and called again.
 */
final class SpaceBuilder {
  /**
   * The relations of one route. Only one way is built from the rules: the other is its converse.
   */
  private record Relations(
      int from, int to, Conjunction withLoads, Conjunction there, Conjunction back) {}

  /** A boat is small for a class if no count of those aboard takes more bits than this. */
  private static final int FEW_BITS = 3;

  private final Puzzle puzzle;
  private final List<Constraint> constraints;
  private final Cast cast;
  private final Encoding encoding;
  private final Bdd bdd;
  private final RuleCompiler aboard;

  /** For each place, the states in which it breaks no rule. */
  private final List<Conjunction> safe = new ArrayList<>();

  /** For each place, the states that the rules allow while the boat is there. */
  private final List<Conjunction> legal = new ArrayList<>();

  private final List<Relations> relations = new ArrayList<>();
  private final Conjunction start;
  private final Conjunction goals;

  SpaceBuilder(Puzzle puzzle, List<Constraint> constraints, Cast cast, Encoding encoding, Bdd bdd) {
    this.puzzle = puzzle;
    this.constraints = constraints;
    this.cast = cast;
    this.encoding = encoding;
    this.bdd = bdd;
    this.aboard = new RuleCompiler(cast, bdd, Site.boat(encoding));
    int places = puzzle.river().size();
    for (int place = 0; place < places; place++) {
      int here = place;
      RuleCompiler ashore = new RuleCompiler(cast, bdd, Site.place(encoding, place));
      safe.add(obeying(ashore, rule -> rule.holdsAt(here)));
    }
    Conjunction loads = loads();
    for (int from = 0; from < places; from++) {
      legal.add(legal(from));
      for (int to = from + 1; to < places; to++) {
        if (puzzle.river().hasRoute(from, to)) {
          relations.add(relations(from, to, loads));
        }
      }
    }
    this.start =
        new Conjunction(bdd).add(() -> bdd.cube(encoding.stateVariables(), encoding.start()));
    this.goals = goals();
  }

  int variables() {
    return encoding.variables();
  }

  /**
   * Builds the diagrams.
   *
   * @throws NotLinear if some rule cannot be one
   */
  SymbolicSpace build() {
    int[] legalStates = legal.stream().mapToInt(this::kept).toArray();
    List<Route> routes = new ArrayList<>();
    for (Relations route : relations) {
      int withLoads = kept(route.withLoads);
      routes.add(new Route(route.from, route.to, kept(route.there), withLoads));
      routes.add(new Route(route.to, route.from, kept(route.back), withLoads));
    }
    LinearSum misplaced = LinearSum.of(0);
    encoding.classes().forEach(alike -> misplaced.add(misplaced(alike)));
    return new SymbolicSpace(
        bdd,
        encoding,
        routes,
        new StateSet(bdd, legalStates),
        withBoatAt(puzzle.start().boat(), kept(start)),
        withBoatAt(puzzle.goal().boat(), kept(goals)),
        misplaced);
  }

  private int kept(Conjunction conjunction) {
    return bdd.keep(conjunction.diagram());
  }

  private StateSet withBoatAt(int place, int diagram) {
    return new StateSet(
        bdd,
        IntStream.range(0, safe.size())
            .map(boat -> place == Goal.ANYWHERE || place == boat ? diagram : Bdd.FALSE)
            .toArray());
  }

  /** At a goal everyone is ashore, so the boat's own place must be safe too. */
  private Conjunction goals() {
    Conjunction arrived = new Conjunction(bdd);
    for (SymmetryClass alike : encoding.classes()) {
      arrived.add(() -> atMost(addingUp(alike), misplaced(alike), LinearSum.of(0)));
    }
    safe.forEach(place -> arrived.add(place::diagram));
    return arrived;
  }

  /** How many travellers of a class are away from their goal. */
  private LinearSum misplaced(SymmetryClass alike) {
    LinearSum misplaced = LinearSum.of(0);
    for (int pattern = 0; pattern < alike.patterns(); pattern++) {
      for (int role = 0; role < alike.roles(); role++) {
        if (!puzzle.goal().allows(alike.example(role), alike.place(pattern, role))) {
          misplaced.add(encoding.count(alike, pattern));
        }
      }
    }
    return misplaced;
  }

  /** Bits can spell counts that add up to more families than there are. This set has none such. */
  private int addingUp(SymmetryClass alike) {
    return atMost(Bdd.TRUE, LinearSum.of(0), encoding.count(alike, 0));
  }

  private Conjunction legal(int boat) {
    Conjunction all = new Conjunction(bdd);
    for (int place = 0; place < safe.size(); place++) {
      if (place != boat || !puzzle.boat().mayStayAboard()) {
        all.add(safe.get(place)::diagram);
      }
    }
    return all;
  }

  private Conjunction obeying(RuleCompiler compiler, Predicate<Constraint> applies) {
    Conjunction all = new Conjunction(bdd);
    for (Constraint rule : constraints) {
      if (applies.test(rule)) {
        all.add(() -> bdd.not(compiler.truth(rule.danger())));
      }
    }
    return all;
  }

  private Conjunction loads() {
    Conjunction rules = obeying(aboard, Constraint::inBoat);
    LinearSum crew = LinearSum.of(puzzle.boat().crew());
    rules.add(
        () -> atMost(Bdd.TRUE, crew, aboard.total(Measure.HEADS, cast.rolesOf(puzzle.rowers()))));
    List<Cast.Role> everyone = cast.rolesOf(Who.range(0, puzzle.cast().size()));
    return new Conjunction(bdd).add(() -> fitting(rules.diagram(), everyone));
  }

  /**
   * Those of some loads in which certain roles fit the boat. Weight comes last, since it has very
   * many sums unless the rules and the seats have ruled most of them out.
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
  private Relations relations(int from, int to, Conjunction loads) {
    Conjunction effects = new Conjunction(bdd);
    encoding.classes().forEach(alike -> effects.add(() -> effect(alike, from, to)));
    Conjunction withLoads = new Conjunction(bdd).add(loads::diagram).add(effects::diagram);
    BitSet load = encoding.loadVariables();
    Conjunction there =
        new Conjunction(bdd).add(() -> bdd.exists(bdd.cube(load, load), withLoads.diagram()));
    Conjunction back = new Conjunction(bdd).add(() -> bdd.converse(there.diagram()));
    return new Relations(from, to, withLoads, there, back);
  }

  /**
   * No more families leave a pattern than show it, and each count changes by those that move. For a
   * lone traveller who may cross to the far bank: {@code aboard <= 1 - far}, and {@code far' = far
   * + aboard}.
   */
  private int effect(SymmetryClass alike, int from, int to) {
    List<LinearSum> staying = new ArrayList<>();
    List<LinearSum> arriving = new ArrayList<>();
    for (int pattern = 0; pattern < alike.patterns(); pattern++) {
      staying.add(encoding.count(alike, pattern));
      arriving.add(LinearSum.of(0));
    }
    for (Encoding.Move move : Encoding.moves(alike, from)) {
      LinearSum families = encoding.count(alike, move);
      staying.get(move.pattern()).subtract(families);
      arriving.get(alike.moved(move.pattern(), move.roles(), from, to)).add(families);
    }
    // In a small boat few counts change at once, and knowing that first saves many carries.
    boolean small = encoding.loadWidth(alike) <= FEW_BITS;
    int effect = small ? fitting(Bdd.TRUE, Cast.rolesOf(alike)) : Bdd.TRUE;
    for (int pattern = 0; pattern < alike.patterns(); pattern++) {
      effect = bdd.and(effect, atMost(Bdd.TRUE, LinearSum.of(0), staying.get(pattern)));
      if (pattern > 0) {
        LinearSum sum = arriving.get(pattern).add(staying.get(pattern));
        LinearSum after = encoding.countAfter(alike, pattern);
        effect = bdd.and(effect, atMost(atMost(Bdd.TRUE, sum, after), after, sum));
      }
    }
    return effect;
  }

  private int atMost(int set, LinearSum left, LinearSum right) {
    return bdd.where(set, left.atMost(right));
  }
}
