package solve.space;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Puzzle;

/**
 * A puzzle as a graph to search: a {@link #start}, a test for {@linkplain #isGoal goals}, and the
 * {@link #successors} of each state. A state is a bitmask in one or more {@code long}s.
 *
 * <p>Every state in the graph is safe, except that with {@code may-stay-aboard} the boat's own
 * place need not be. The space holds nothing of any one search, so all searches can share it.
 */
public final class RiverSpace {
  private final Puzzle puzzle;
  private final LoweredRules rules;
  private final StateLayout layout;
  private final CompiledRules compiled;
  private final CompiledGoal goal;
  private final BoatLimits limits;
  private final boolean reversible;
  final List<Integer> boardingOrder;

  // These are worked out for each route when it is first taken.
  private final LoadGenerator.@Nullable RouteOptions[] options;
  private final @Nullable LoadIndex[] indexes;
  private final boolean[] indexTried;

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
    this.layout = new StateLayout(puzzle, classes, rules.counters());
    this.compiled = new CompiledRules(puzzle, rules, layout);
    this.goal = new CompiledGoal(puzzle, layout, compiled);
    this.limits = new BoatLimits(puzzle);
    this.boardingOrder = LoadGenerator.boardingOrder(layout, limits);
    this.reversible = rules.isReversible();
    this.options = new LoadGenerator.RouteOptions[puzzle.river().size() * puzzle.river().size()];
    this.indexes = new LoadIndex[options.length];
    this.indexTried = new boolean[options.length];
  }

  public long[] start() {
    return layout.start();
  }

  /** Only the words of a state are read, so the array may be longer. */
  public boolean isGoal(long[] state) {
    return goal.isMetBy(state);
  }

  public CompiledGoal goal() {
    return goal;
  }

  /** A new cursor over the crossings from a state, which charges its work to the budget. */
  public Moves successors(Budget budget) {
    return new Moves(this, budget);
  }

  /** Whether every crossing can be undone at the same cost. */
  public boolean isReversible() {
    return reversible;
  }

  /** How many bits a state has, counted from the lowest bit of its first word. */
  public int bits() {
    return layout.bits;
  }

  /** How many words a state has. */
  public int width() {
    return layout.width;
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

  public CompiledRules compiledRules() {
    return compiled;
  }

  public StateLayout layout() {
    return layout;
  }

  public BoatLimits limits() {
    return limits;
  }

  /** How many crossings of named travellers one crossing from a state stands for. */
  public BigInteger ways(long[] state, FoldedCrossing crossing) {
    BigInteger ways = BigInteger.ONE;
    int[] ashore = null;
    for (FoldedCrossing.Part part : crossing.parts()) {
      if (part.group().isFolded()) {
        ashore = ashore == null ? layout.decode(state) : ashore;
        int source = layout.index(part.group(), part.pattern());
        ways = ways.multiply(StateLayout.binomial(ashore[source], part.families()));
        ashore[source] -= part.families();
      }
    }
    return ways;
  }

  /** Whether at most the given number of different loads fit the boat. */
  public boolean hasAtMostLoads(long most, Budget budget) {
    return LoadGenerator.ofEveryLoad(this, 0, 1, budget).hasAtMost(most);
  }

  /**
   * The loads that the limits and the local rules allow from the first place to the second, in any
   * state, or null if more than {@code most} fit the boat.
   */
  public @Nullable List<FoldedCrossing> loads(long most, Budget budget) {
    if (most != Budget.UNLIMITED && !hasAtMostLoads(most, budget)) {
      return null;
    }
    List<FoldedCrossing> loads = new ArrayList<>();
    LoadGenerator generator = LoadGenerator.ofEveryLoad(this, 0, 1, budget);
    while (generator.next()) {
      loads.add(generator.crossing());
    }
    return loads;
  }

  @Nullable LoadIndex loadIndex(int from, int to, Budget budget) {
    int route = from * puzzle.river().size() + to;
    if (!indexTried[route]) {
      indexes[route] = LoadIndex.of(this, from, to, budget);
      indexTried[route] = true;
    }
    return indexes[route];
  }

  LoadGenerator.RouteOptions boardingOptions(int from, int to) {
    int route = from * puzzle.river().size() + to;
    LoadGenerator.RouteOptions known = options[route];
    if (known == null) {
      known = new LoadGenerator.RouteOptions(this, from, to);
      options[route] = known;
    }
    return known;
  }
}
