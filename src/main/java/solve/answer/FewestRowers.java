package solve.answer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.budget.Limit;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.space.Folding;
import solve.space.LoweredRules;
import solve.space.SymmetryClass;
import solve.space.SymmetryFinder;

/**
 * Finds the fewest of a puzzle's rowers with whom it has a solution, and of such sets one with the
 * best solution. It tries the sets of each size in turn. One more rower never hurts, so if some
 * travellers together cannot beat the best set so far, no part of them is tried.
 */
final class FewestRowers {
  /**
   * A traveller, or a whole crowd, who may be chosen.
   *
   * @param twins an earlier family that could take the place of this one's, or nobody
   */
  private record Candidate(int traveller, int heads, List<Integer> twins) {}

  private final Puzzle puzzle;
  private final Solver solver;
  private final List<Candidate> candidates = new ArrayList<>();
  private final Map<Who, Outcome> outcomes = new HashMap<>();
  private Outcome.@Nullable Solved best;

  /** By how much the size must grow before there is a new set to try. */
  private long shortfall;

  private FewestRowers(Puzzle puzzle, Solver solver) {
    this.puzzle = puzzle;
    this.solver = solver;
    for (SymmetryClass group :
        SymmetryFinder.classes(puzzle, LoweredRules.of(puzzle), Folding.INTERCHANGEABLE)) {
      Map<Integer, List<Integer>> latestByStart = new HashMap<>();
      // Every family of a crowd has the same one member.
      for (SymmetryClass.Family family :
          group.isCrowd() ? group.families().subList(0, 1) : group.families()) {
        List<Integer> twins = latestByStart.getOrDefault(family.startPattern(), List.of());
        latestByStart.put(family.startPattern(), family.members());
        for (int one : family.members()) {
          if (puzzle.rowers().contains(one)) {
            candidates.add(new Candidate(one, puzzle.cast().get(one).count(), twins));
          }
        }
      }
    }
  }

  static Outcome find(Puzzle puzzle, Solver solver) {
    return Limit.guard(
        new FewestRowers(puzzle, solver)::search, limit -> new Outcome.GaveUp(puzzle, limit));
  }

  private Outcome search() {
    Outcome withAll = solve(puzzle.rowers());
    for (long heads = 0; withAll instanceof Outcome.Solved && best == null; heads += shortfall) {
      shortfall = Integer.MAX_VALUE;
      choose(Who.NOBODY, 0, heads);
    }
    return best == null ? withAll : best;
  }

  /** Tries each way to add so many heads, from the given candidate on. */
  private void choose(Who chosen, int first, long heads) {
    if (heads == 0 && beatsBest(chosen)) {
      best = (Outcome.Solved) solve(chosen);
    }
    for (int next = first; next < candidates.size(); next++) {
      Candidate one = candidates.get(next);
      if (one.heads > heads) {
        shortfall = Math.min(shortfall, one.heads - heads);
      } else if (one.twins.isEmpty() || one.twins.stream().anyMatch(chosen::contains)) {
        List<Who> most = new ArrayList<>(List.of(chosen));
        candidates
            .subList(next, candidates.size())
            .forEach(later -> most.add(Who.of(later.traveller)));
        if (!beatsBest(Who.union(most))) {
          return;
        }
        choose(Who.union(List.of(chosen, Who.of(one.traveller))), next + 1, heads - one.heads);
      }
    }
  }

  private boolean beatsBest(Who rowers) {
    return solve(rowers) instanceof Outcome.Solved solved
        && (best == null || puzzle.scoring().objective().compare(solved.score(), best.score()) < 0);
  }

  private Outcome solve(Who rowers) {
    return outcomes.computeIfAbsent(
        rowers, any -> solver.solve(puzzle.withRowers(rowers)).orGiveUp());
  }
}
