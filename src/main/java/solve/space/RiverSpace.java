package solve.space;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Goal;
import solve.puzzle.Puzzle;
import solve.space.rules.Constraint;
import solve.space.rules.LoweredRules;
import solve.space.symmetry.Combinations;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.Folding;
import solve.space.symmetry.SymmetryClass;
import solve.space.symmetry.SymmetryFinder;
import solve.space.tally.Safety;
import solve.space.tally.Tallies;

/** A puzzle as a state space. Every state in it is safe, as far as the landing rule asks. */
public final class RiverSpace implements StateSpace<FoldedCrossing> {
  final Puzzle puzzle;
  private final LoweredRules rules;
  final Layout layout;
  final Safety safety;
  final BoatLimits limits;

  /** The words that the tallies of one place take. */
  final int words;

  /** The counts in the order in which they fill the boat: rowers first. */
  final PatternCount[] boardingOrder;

  private final boolean plain;

  /** The bits that are 0 in a state where everyone is at their goal. */
  private final long[] misplacedBits;

  private final long[] routes;

  // Worked out when first needed: for each place, for each route, and for each route and count.
  private final PlaceTallies[] tallies;
  private final @Nullable LoadIndex[] indexes;
  private final boolean[] indexTried;
  private final FamilyMove[][][] familyMoves;

  public RiverSpace(Puzzle puzzle, Folding folding) {
    this(puzzle, LoweredRules.of(puzzle), folding);
  }

  private RiverSpace(Puzzle puzzle, LoweredRules rules, Folding folding) {
    this(puzzle, rules, SymmetryFinder.classes(puzzle, rules, folding));
  }

  /** The puzzle under the given rules instead of its own, with the given classes of travellers. */
  public RiverSpace(Puzzle puzzle, LoweredRules rules, List<SymmetryClass> classes) {
    this.puzzle = puzzle;
    this.rules = rules;
    this.plain = rules.isPlain();
    this.layout = new Layout(puzzle, classes, rules.counters());
    this.safety = new Safety(puzzle, rules, layout.classes);
    this.words = safety.tallies().words();
    this.limits = new BoatLimits(puzzle);
    this.familyMoves = new FamilyMove[puzzle.river().size() * puzzle.river().size()][][];
    this.indexes = new LoadIndex[familyMoves.length];
    this.indexTried = new boolean[familyMoves.length];
    this.tallies = new PlaceTallies[puzzle.river().size()];
    this.routes = new long[tallies.length];
    for (int place = 0; place < routes.length; place++) {
      routes[place] = puzzle.river().routes().get(place);
    }
    this.misplacedBits = new long[layout.width()];
    List<PatternCount> rowers = new ArrayList<>();
    List<PatternCount> passengers = new ArrayList<>();
    for (PatternCount count : layout.counts) {
      count.field.add(misplacedBits, 0, count.misplaced > 0 ? count.field.mask() : 0);
      (limits.canRow(count.alike) ? rowers : passengers).add(count);
    }
    rowers.addAll(passengers);
    this.boardingOrder = rowers.toArray(new PatternCount[0]);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public List<SymmetryClass> classes() {
    return layout.classes;
  }

  public LoweredRules rules() {
    return rules;
  }

  public Layout layout() {
    return layout;
  }

  public Safety safety() {
    return safety;
  }

  public BoatLimits limits() {
    return limits;
  }

  public StateDecoder decoder() {
    return new StateDecoder(puzzle, layout);
  }

  @Override
  public int bits() {
    return layout.bits;
  }

  @Override
  public long[] start() {
    int[] counts = new int[layout.counts.length];
    for (SymmetryClass alike : layout.classes) {
      for (SymmetryClass.Family family : alike.families()) {
        counts[layout.index(alike, family.startPattern())] += family.copies();
      }
    }
    return layout.encode(counts, puzzle, puzzle.start());
  }

  @Override
  public boolean isGoal(long[] state) {
    for (int word = 0; word < misplacedBits.length; word++) {
      if ((state[word] & misplacedBits[word]) != 0) {
        return false;
      }
    }
    int boat = (int) layout.boat.get(state, 0);
    if (puzzle.goal().boat() != Goal.ANYWHERE && puzzle.goal().boat() != boat) {
      return false;
    }
    return !puzzle.boat().mayStayAboard() || isSafeAt(boat, state);
  }

  private boolean isSafeAt(int place, long[] state) {
    long[] here = new long[words];
    tally(layout.decode(state), place, here, 0);
    if (safety.at(place).isViolated(here, 0)) {
      return false;
    }
    for (Safety.Late<Constraint> rule : safety.lateConstraints()) {
      if (rule.source().holdsAt(place) && rule.expression().value(here, 0) != 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Moves<FoldedCrossing> successors(Budget budget) {
    return new SuccessorGenerator(this, budget);
  }

  @Override
  public boolean isReversible() {
    return plain;
  }

  @Override
  public FoldedCrossing reverse(FoldedCrossing crossing) {
    return crossing.reversed();
  }

  /** A multinomial: the ways to choose who goes, from the families that show each pattern. */
  @Override
  public BigInteger ways(long[] state, FoldedCrossing crossing) {
    BigInteger ways = BigInteger.ONE;
    int[] ashore = null;
    for (FoldedCrossing.Part part : crossing.parts()) {
      if (part.alike().isFolded()) {
        if (ashore == null) {
          ashore = layout.decode(state);
        }
        int source = layout.index(part.alike(), part.pattern());
        ways = ways.multiply(Combinations.count(ashore[source], part.families()));
        ashore[source] -= part.families();
      }
    }
    return ways;
  }

  /**
   * The loads that the limits and the plain rules allow from the first place to the second, in any
   * state, or null if more than {@code most} fit the boat.
   */
  public @Nullable List<FoldedCrossing> loads(long most, Budget budget) {
    LoadList loads = LoadList.whole(this, 0, 1, most, budget);
    return loads == null
        ? null
        : IntStream.range(0, loads.size).mapToObj(load -> loads.crossing(load, 0, 1)).toList();
  }

  /** Makes every state list its own loads, as happens anyway where an index would be too large. */
  public RiverSpace withoutLoadIndex() {
    Arrays.fill(indexTried, true);
    return this;
  }

  /** A bit for each place that has a boat. */
  long boats(long[] state) {
    return puzzle.hasBoatsEverywhere()
        ? -1L >>> (Long.SIZE - routes.length)
        : 1L << layout.boat.get(state, 0);
  }

  long routesFrom(int place) {
    return routes[place];
  }

  /** Sets the tallies at a base to those of everyone at a place. */
  void tally(int[] counts, int place, long[] into, int base) {
    if (tallies[place] == null) {
      tallies[place] = new PlaceTallies(layout, safety.tallies(), place);
    }
    tallies[place].set(counts, into, base);
  }

  @Nullable LoadIndex loadIndex(int from, int to, Budget budget) {
    int route = from * routes.length + to;
    if (!indexTried[route]) {
      indexes[route] = LoadIndex.of(this, from, to, budget);
      indexTried[route] = true;
    }
    return indexes[route];
  }

  // A crossing's effect is words to add: to the state, and then to the tallies of the place left,
  // of the place reached and of the boat.

  int leftBase() {
    return width();
  }

  int reachedBase() {
    return leftBase() + words;
  }

  int aboardBase() {
    return reachedBase() + words;
  }

  /** How many of those words are kept for a load. Plain rules judge the boat as it is filled. */
  int stride() {
    return plain ? aboardBase() : aboardBase() + words;
  }

  /** The effect of an empty boat on a route. */
  long[] emptyEffect(int from, int to) {
    long[] effect = new long[aboardBase() + words];
    layout.addToBoat(effect, to - from);
    return effect;
  }

  /** Adds to an effect that some roles, a bit for each, of one family with a pattern go aboard. */
  void addEffect(SymmetryClass group, int pattern, int roles, int from, int to, long[] effect) {
    layout.add(effect, group, pattern, -1);
    layout.add(effect, group, group.moved(pattern, roles, from, to), 1);
    int here = group.rolesAt(pattern, from);
    int there = group.rolesAt(pattern, to);
    Tallies sums = safety.tallies();
    sums.add(group, roles, 1, effect, aboardBase());
    sums.add(group, here, -1, effect, leftBase());
    sums.add(group, here ^ roles, 1, effect, leftBase());
    sums.add(group, there, -1, effect, reachedBase());
    sums.add(group, there | roles, 1, effect, reachedBase());
  }

  /** Whether at most the given number of different loads fit the boat. */
  public boolean hasAtMostLoads(long most, Budget budget) {
    LoadGenerator generator = new LoadGenerator(this, budget);
    generator.beginWithEveryone(0, 1);
    return generator.skip(most);
  }

  /** The moves that the families of a count can make on a route, larger ones before their parts. */
  FamilyMove[] familyMoves(PatternCount count, int from, int to) {
    int route = from * routes.length + to;
    if (familyMoves[route] == null) {
      familyMoves[route] = new FamilyMove[layout.counts.length][];
    }
    if (familyMoves[route][count.index] == null) {
      familyMoves[route][count.index] = FamilyMove.allOf(this, count, from, to);
    }
    return familyMoves[route][count.index];
  }
}
