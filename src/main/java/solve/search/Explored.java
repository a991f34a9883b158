package solve.search;

import java.math.BigInteger;
import java.util.function.Predicate;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.space.RiverSpace;
import solve.space.StateDecoder;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.PlanUnfolder;
import solve.space.symmetry.SymmetryClass;

/** All that can be read from the distances of states, for any search that finds those. */
public class Explored implements ShortestPlans, Reachable {
  /** Past these, the named states behind the folded ones are too many to mean anything. */
  private static final int MAX_NAMED_FOR_UNFOLDING = 40;

  private static final int MAX_STATES_FOR_UNFOLDING = 100_000;

  private final RiverSpace space;
  private final Distances<FoldedCrossing> distances;

  public Explored(RiverSpace space, Distances<FoldedCrossing> distances) {
    this.space = space;
    this.distances = distances;
  }

  public final Result result(Task task) {
    if (distances.goals().isEmpty()) {
      return new Result.Exhausted(this);
    }
    long[] goal = distances.goals().get(0);
    return new Result.Solved(
        distances.depthOf(goal),
        budget -> planTo(goal, budget),
        task.want() == Task.Want.EVERY_PLAN ? this : null);
  }

  private Plan planTo(long[] state, Budget budget) {
    return new PlanUnfolder(
            space.classes(), new ShortestPaths<>(space, distances, state, budget).path())
        .plan();
  }

  @Override
  public BigInteger count(Budget budget) {
    return PathCount.of(space, distances, budget);
  }

  @Override
  public void offer(Budget budget, Predicate<Plan> wantsMore) {
    for (long[] goal : distances.goals()) {
      ShortestPaths<FoldedCrossing> paths = new ShortestPaths<>(space, distances, goal, budget);
      do {
        PlanUnfolder plans = new PlanUnfolder(space.classes(), paths.path());
        do {
          budget.poll();
          if (!wantsMore.test(plans.plan())) {
            return;
          }
        } while (plans.advance());
      } while (paths.advance());
    }
  }

  @Override
  public Size size(Budget budget) {
    boolean folded = space.classes().stream().anyMatch(SymmetryClass::isFolded);
    // Only if families start alike can all the named states behind a reachable one be reached.
    if (!folded
        || !space.classes().stream().allMatch(SymmetryClass::startsAlike)
        || space.puzzle().cast().size() > MAX_NAMED_FOR_UNFOLDING
        || distances.size() > MAX_STATES_FOR_UNFOLDING) {
      return new Size(BigInteger.valueOf(distances.size()), folded);
    }
    StateDecoder decoder = space.decoder();
    BigInteger[] named = {BigInteger.ZERO};
    distances.forEach(state -> named[0] = named[0].add(decoder.namedStates(state)));
    return new Size(named[0], false);
  }

  @Override
  public Plan furthest(Budget budget) {
    StateDecoder decoder = space.decoder();
    long[] furthest = space.start();
    long[] fewest = {decoder.misplaced(furthest)};
    distances.forEach(
        state -> {
          budget.work(1);
          long misplaced = decoder.misplaced(state);
          if (misplaced < fewest[0]) {
            fewest[0] = misplaced;
            System.arraycopy(state, 0, furthest, 0, furthest.length);
          }
        });
    return planTo(furthest, budget);
  }
}
