package solve.backend.symbolic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.backend.symbolic.bdd.Bdd;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.space.rules.Constraint;
import solve.space.symmetry.SymmetryClass;

/**
 * A puzzle as diagrams, each built when it is first wanted. The boat's place is no variable: a set
 * of states is an array, with a diagram for each place where the boat may be.
 *
 * <p>A crossing is a step of its route's relation between two legal states. The same load can
 * always go back, so one space serves the searches from both ends.
 */
final class SymbolicSpace {
  private final Puzzle puzzle;
  private final List<Constraint> constraints;
  private final Cast cast;
  private final Encoding encoding;
  private final Bdd bdd;

  /** For each place, the states in which it breaks no rule. */
  private final List<Conjunction> safe = new ArrayList<>();

  private final Conjunction loads;
  private final Map<Integer, Conjunction> legal = new HashMap<>();
  private final Map<Integer, Conjunction> relations = new HashMap<>();
  private final Conjunction goals;

  SymbolicSpace(
      Puzzle puzzle, List<Constraint> constraints, Cast cast, Encoding encoding, Bdd bdd) {
    this.puzzle = puzzle;
    this.constraints = constraints;
    this.cast = cast;
    this.encoding = encoding;
    this.bdd = bdd;
    for (int place = 0; place < places(); place++) {
      int here = place;
      safe.add(obeying(compiler(Site.place(encoding, place)), rule -> rule.holdsAt(here)));
    }
    this.loads = loads();
    this.goals = new Conjunction(bdd);
    for (SymmetryClass alike : encoding.classes()) {
      goals.add(() -> atMost(addingUp(alike), misplaced(alike), LinearSum.of(0)));
    }
  }

  Bdd bdd() {
    return bdd;
  }

  Encoding encoding() {
    return encoding;
  }

  int places() {
    return puzzle.river().size();
  }

  boolean hasRoute(int from, int to) {
    return puzzle.river().hasRoute(from, to);
  }

  int[] start() {
    int[] start = new int[places()];
    start[puzzle.start().boat()] = bdd.cube(encoding.stateVariables(), encoding.start());
    return start;
  }

  /** At a goal everyone is ashore, so the boat's own place must be safe too. */
  int[] goals() {
    int arrived = goals.kept();
    for (Conjunction place : safe) {
      arrived = bdd.and(arrived, place.kept());
    }
    int[] states = new int[places()];
    for (int boat = 0; boat < states.length; boat++) {
      if (puzzle.goal().boat() == Goal.ANYWHERE || puzzle.goal().boat() == boat) {
        states[boat] = arrived;
      }
    }
    return states;
  }

  /** The states that the rules allow while the boat is at a place. */
  int legal(int boat) {
    return legal.computeIfAbsent(boat, this::allSafe).kept();
  }

  /** The relation between a state, a load that the boat may take from it, and the state after. */
  int relation(int from, int to) {
    return relations.computeIfAbsent(from * places() + to, key -> crossings(from, to)).kept();
  }

  /** How many travellers of a class are away from their goal. */
  LinearSum misplaced(SymmetryClass alike) {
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

  private Conjunction allSafe(int boat) {
    Conjunction all = new Conjunction(bdd);
    for (int place = 0; place < places(); place++) {
      if (place != boat || !puzzle.boat().mayStayAboard()) {
        all.add(safe.get(place)::kept);
      }
    }
    return all;
  }

  private RuleCompiler compiler(Site site) {
    return new RuleCompiler(puzzle, cast, bdd, site);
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

  /** Weight comes last, since it has many sums unless seats and rules have ruled most out. */
  private Conjunction loads() {
    RuleCompiler aboard = compiler(Site.boat(encoding));
    Conjunction rules = obeying(aboard, Constraint::inBoat);
    LinearSum crew = LinearSum.of(puzzle.boat().crew());
    rules.add(() -> atMost(Bdd.TRUE, crew, aboard.total(Measure.HEADS, puzzle.rowers())));
    Conjunction seated = within(rules, aboard, Measure.HEADS, puzzle.boat().seats());
    return within(seated, aboard, Measure.WEIGHT, puzzle.boat().capacity());
  }

  private Conjunction within(
      Conjunction some, RuleCompiler aboard, Measure measure, @Nullable BigDecimal limit) {
    if (limit == null) {
      return some;
    }
    Who everyone = Who.range(0, puzzle.cast().size());
    return new Conjunction(bdd)
        .add(() -> atMost(some.diagram(), aboard.total(measure, everyone), new LinearSum(limit)));
  }

  private Conjunction crossings(int from, int to) {
    Conjunction effects = new Conjunction(bdd);
    for (SymmetryClass alike : encoding.classes()) {
      effects.add(() -> effect(alike, from, to));
    }
    return new Conjunction(bdd).add(loads::kept).add(effects::diagram);
  }

  /** No more families leave a pattern than show it, and each count changes by those that move. */
  private int effect(SymmetryClass alike, int from, int to) {
    List<LinearSum> staying = new ArrayList<>();
    List<LinearSum> arriving = new ArrayList<>();
    for (int pattern = 0; pattern < alike.patterns(); pattern++) {
      staying.add(encoding.count(alike, pattern));
      arriving.add(LinearSum.of(0));
    }
    for (Encoding.Move move : encoding.moves(alike, from)) {
      LinearSum families = LinearSum.binary(move.bits());
      staying.get(move.pattern()).subtract(families);
      arriving.get(alike.moved(move.pattern(), move.roles(), from, to)).add(families);
    }
    int effect = Bdd.TRUE;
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
