package solve.answer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.budget.Limit;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Who;
import solve.search.ExplicitSearch;
import solve.search.Extent;
import solve.search.ShortestPaths;
import solve.search.VisitedStates;
import solve.space.FoldedCrossing;
import solve.space.Folding;
import solve.space.Moves;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/**
 * Shows why a puzzle's answer is the answer. Each part is worked out when it is asked for, within a
 * share of the work, and is unknown if that is not enough.
 */
public final class Explanation {
  /** Each part may take about two seconds' work, or twice that of the answer if that is more. */
  private static final long PART_WORK = 200_000_000;

  /** Where one look shows that there is no solution, nobody should wait for more. */
  private static final long HOPELESS_WORK = 5_000_000;

  /** Each part may hold this many states. */
  private static final long PART_STATES = 2_000_000;

  /** How many shortest solutions there are up to swapping, and what they do at each crossing. */
  public record Solutions(BigInteger distinct, List<Choice> choices) {}

  /**
   * One crossing of all the shortest solutions.
   *
   * @param step its number, from 1
   * @param loads how many different loads they carry, up to swapping
   * @param surprising whether it is forced, and moves someone from their goal who is not needed to
   *     row
   */
  public record Choice(int step, int loads, boolean surprising) {
    public boolean isForced() {
      return loads == 1;
    }
  }

  private final Outcome outcome;
  private final Puzzle puzzle;
  private final Budget budget;
  private final long partWork;
  private final RiverSpace space;
  private final Extra<VisitedStates> visited;

  /** Takes an outcome that is solved, with its plan, or unsolvable. */
  public Explanation(Outcome outcome, Budget budget) {
    this.outcome = outcome;
    this.puzzle = outcome.puzzle();
    this.budget = budget;
    boolean isHopeless = outcome instanceof Outcome.Unsolvable && Obstacle.of(puzzle) != null;
    this.partWork = isHopeless ? HOPELESS_WORK : Math.max(PART_WORK, 2 * budget.workDone());
    this.space = new RiverSpace(puzzle, Folding.INTERCHANGEABLE);
    this.visited = part(work -> startsUnsafe() ? null : visit(space, work));
  }

  private static VisitedStates visit(RiverSpace space, Budget work) {
    return ExplicitSearch.visit(space, Extent.NEAREST_GOALS, work);
  }

  private <T> Extra<T> part(Function<Budget, @Nullable T> work) {
    return Extras.within(budget.share(Budget.UNLIMITED, PART_STATES), partWork, work);
  }

  /** A part that needs the states up to the goal. */
  private <T> Extra<T> fromStates(BiFunction<VisitedStates, Budget, T> work) {
    VisitedStates states = visited.found();
    return states == null
        ? new Extra<>(null, visited.isKnown())
        : part(share -> work.apply(states, share));
  }

  public Outcome outcome() {
    return outcome;
  }

  public boolean startsUnsafe() {
    return outcome instanceof Outcome.Unsolvable none && none.proof() == null;
  }

  /** Each set of families that can swap with one another. A family may be one traveller. */
  public List<List<Party>> interchangeable() {
    return space.classes().stream()
        .filter(SymmetryClass::isFolded)
        .map(same -> same.families().stream().map(Explanation::members).toList())
        .toList();
  }

  private static Party members(SymmetryClass.Family family) {
    Party.Builder members = new Party.Builder();
    family.members().forEach(member -> members.add(member, 1));
    return members.build();
  }

  /** The number of shortest solutions, as {@code --count} gives it. */
  public Extra<BigInteger> count() {
    if (outcome instanceof Outcome.Unsolvable) {
      return new Extra<>(BigInteger.ZERO, true);
    }
    if (visited.isKnown()) {
      return fromStates((states, work) -> new ShortestPaths(states).count(work));
    }
    // The states are too many to visit one at a time, and only one other search can count.
    Solver solver = new Solver(budget.share(partWork), Portfolio.only("bitset"));
    try {
      Outcome counted = solver.answer(puzzle, new Question(Question.Detail.SCORE, true, null));
      return counted instanceof Outcome.Solved solved
          ? new Extra<>(solved.count(), true)
          : Extra.unknown();
    } catch (UnsuitableSearch e) {
      return Extra.unknown();
    }
  }

  public Extra<Solutions> solutions() {
    if (outcome instanceof Outcome.Unsolvable) {
      return new Extra<>(new Solutions(BigInteger.ZERO, List.of()), true);
    }
    return fromStates((states, work) -> follow(new ShortestPaths(states), work));
  }

  /** They are absent if there is no solution, or if nobody has a goal place. */
  public Extra<Tricks> tricks() {
    if (outcome instanceof Outcome.Unsolvable || !Progress.isMeasurable(puzzle)) {
      return new Extra<>(null, true);
    }
    // A swap changes how far a state is from the start, unless the families start alike.
    boolean mayFold = space.classes().stream().allMatch(SymmetryClass::startsInOnePattern);
    return fromStates(
        (states, work) ->
            new Tricks(mayFold ? states : visit(new RiverSpace(puzzle, Folding.NONE), work), work));
  }

  /** Why nothing more obvious works, at one of the {@link Tricks#steps}. */
  public Extra<Tricks.Reasons> reasons(Tricks tricks, int step) {
    return part(work -> tricks.reasons(step, work.share(partWork / 4)));
  }

  /** Follows all shortest paths back a layer at a time, keeping how many finish from each state. */
  private Solutions follow(ShortestPaths paths, Budget work) {
    Moves crossings = space.successors(work);
    Progress progress = new Progress(puzzle);
    List<Choice> choices = new ArrayList<>();
    Map<Integer, BigInteger> layer = paths.lastLayer();
    for (int step = paths.length(); step > 0; step--) {
      Map<Integer, BigInteger> earlier = new HashMap<>();
      Set<Map<List<Integer>, Integer>> loads = new HashSet<>();
      boolean surprising = true;
      for (Map.Entry<Integer, BigInteger> to : layer.entrySet()) {
        Set<Integer> sources = new HashSet<>();
        for (VisitedStates.Step last : paths.stepsInto(to.getKey(), crossings)) {
          work.work(50 + to.getValue().bitLength() / Long.SIZE);
          if (sources.add(last.from())) {
            earlier.merge(last.from(), to.getValue(), BigInteger::add);
          }
          loads.add(loadUpToSwapping(last.crossing()));
          surprising = surprising && progress.carriedAway(last.crossing().example()).size() > 0;
        }
      }
      choices.add(new Choice(step, loads.size(), surprising && loads.size() == 1));
      layer = earlier;
    }
    Collections.reverse(choices);
    return new Solutions(layer.getOrDefault(0, BigInteger.ZERO), choices);
  }

  /** For each class and set of roles, how many families send those roles. */
  private static Map<List<Integer>, Integer> loadUpToSwapping(FoldedCrossing crossing) {
    Map<List<Integer>, Integer> load = new HashMap<>();
    for (FoldedCrossing.Part part : crossing.parts()) {
      load.merge(List.of(part.group().index(), part.roles()), part.families(), Integer::sum);
    }
    return load;
  }

  /** The answer without each rule in turn. The rules share the work of one part. */
  public List<Outcome> withoutEachRule() {
    int rules = puzzle.rules().size();
    Budget all = budget.share(partWork);
    List<Outcome> outcomes = new ArrayList<>();
    for (int rule = 0; rule < rules; rule++) {
      List<Rule> others = new ArrayList<>(puzzle.rules());
      others.remove(rule);
      outcomes.add(variant(puzzle.withRules(others), all.share(partWork / Math.min(rules, 5))));
    }
    return outcomes;
  }

  /** The answer if everyone could row, or null if they do already, or if someone has no time. */
  public @Nullable Outcome ifEveryoneRows() {
    Who everyone = Who.range(0, puzzle.cast().size());
    boolean lacksTimes =
        puzzle.scoring().timed() && puzzle.cast().stream().anyMatch(one -> one.time() == null);
    if (lacksTimes || puzzle.party(puzzle.rowers()).equals(puzzle.everyone())) {
      return null;
    }
    return variant(puzzle.withRowers(everyone), budget.share(partWork));
  }

  private static Outcome variant(Puzzle changed, Budget work) {
    return Limit.guard(
        () -> {
          work.work(changed.rules().size()); // Once the share is spent, nothing more is set up.
          return Extras.withErrorAsLimit(() -> new Solver(work).answer(changed, Question.SCORE));
        },
        limit -> new Outcome.GaveUp(changed, limit));
  }

  public Extra<Proof> proof() {
    return startsUnsafe()
        ? new Extra<>(new Proof(List.of(), 0, List.of()), true)
        : fromStates(Proof::of);
  }
}
