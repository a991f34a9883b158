package solve.solver;

import java.math.BigInteger;
import java.util.function.Predicate;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.search.BreadthFirst;
import solve.search.Budget;
import solve.search.Distances;
import solve.search.Extent;
import solve.search.LeastCost;
import solve.search.PathCount;
import solve.search.ShortestPaths;
import solve.space.Folding;
import solve.space.Layers;
import solve.space.Naming;
import solve.space.RiverSpace;
import solve.space.Trip;

/** One finished search, and the plans that can be read from it. */
public final class Exploration {
  /** Up to here the plain search is over before the layers would be set up. */
  private static final int FEWEST_TRAVELLERS_FOR_LAYERS = 13;

  /** Layers take 2^6 states at a time, so folding has to save more than that. */
  private static final double LOG_OF_LAYER_GAIN = 6;

  private static final double LEAST_SAFE_SHARE = 1.0 / 512;

  final RiverSpace space;
  final Distances distances;

  private Exploration(RiverSpace space, Distances distances) {
    this.space = space;
    this.distances = distances;
  }

  /** Chooses the search, from the puzzle and the question alone, and runs it. */
  static Exploration of(Puzzle puzzle, Extent extent, Method method, Budget budget) {
    budget.work(10L * puzzle.cast().size() + 10L * puzzle.rules().size());
    RiverSpace compiled =
        new RiverSpace(puzzle, method == Method.NAMED ? Folding.NONE : Folding.ALIKE);
    RiverSpace space = method == Method.WITHOUT_MENUS ? compiled.withoutMenus() : compiled;
    if (puzzle.timing().leastTime()) {
      return new Exploration(space, LeastCost.search(space, space.deadline(), extent, budget));
    }
    long heads = puzzle.everyone().heads();
    // Spelling a crowd out finds a plan, but would count each plan many times.
    boolean possible =
        puzzle.river().size() == 2
            && heads <= Layers.MOST_TRAVELLERS
            && (extent == Extent.FIRST_GOAL
                || puzzle.cast().stream().allMatch(traveller -> traveller.count() <= 1));
    boolean promising =
        method == Method.BEST
            && possible
            && heads >= FEWEST_TRAVELLERS_FOR_LAYERS
            && heads - space.census().logOfPlacings() < LOG_OF_LAYER_GAIN;
    if (promising || (possible && method == Method.LAYERS)) {
      RiverSpace bits = new RiverSpace(puzzle, Folding.SPELLED_OUT);
      Layers layers = Layers.of(bits, budget);
      if (layers != null && (method == Method.LAYERS || layers.safeShare() >= LEAST_SAFE_SHARE)) {
        return new Exploration(bits, layers.search(extent));
      }
    }
    return new Exploration(space, BreadthFirst.search(space, extent, budget));
  }

  boolean isSolved() {
    return !distances.goals().isEmpty();
  }

  int crossings() {
    return distances.depthOf(distances.goals().get(0));
  }

  /** A shortest plan to a state that was reached. */
  Plan planTo(long[] state, Budget budget) {
    return new Naming(space, new ShortestPaths<>(space, distances, state, budget).path()).plan();
  }

  Plan plan(Budget budget) {
    return planTo(distances.goals().get(0), budget);
  }

  BigInteger count(Budget budget) {
    return PathCount.of(space, distances, budget);
  }

  /** Offers every shortest solution once, each made when it is wanted, until told no more. */
  void offerPlans(Budget budget, Predicate<Plan> wantsMore) {
    for (long[] goal : distances.goals()) {
      ShortestPaths<Trip> paths = new ShortestPaths<>(space, distances, goal, budget);
      do {
        Naming naming = new Naming(space, paths.path());
        do {
          budget.poll();
          if (!wantsMore.test(naming.plan())) {
            return;
          }
        } while (naming.advance());
      } while (paths.advance());
    }
  }
}
