package solve.answer;

import java.math.BigInteger;
import java.util.List;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.space.Folding;
import solve.space.RiverSpace;

/**
 * What can be reached in a puzzle with no solution.
 *
 * @param states how many states
 * @param folded whether {@code states} counts as one those that differ only by swapping travellers
 * @param furthest a shortest plan to a state with the fewest travellers away from their goal
 * @param position where that plan ends
 */
public record WhyNot(
    Puzzle puzzle, BigInteger states, boolean folded, Plan furthest, Position position) {

  /** Each part may take about half a second's work, or twice that of the answer if that is more. */
  private static final long WORK = 50_000_000;

  /** Some proofs visit few states or none, so this is an extra, and may be unknown. */
  public static Extra<WhyNot> within(Outcome.Unsolvable outcome, Budget budget) {
    Result.Exhausted proof = outcome.proof();
    Result.Reachable reachable = proof == null ? null : proof.reachable();
    if (reachable == null) {
      return Extra.unknown();
    }
    return Extras.within(
        budget,
        Math.max(WORK, 2 * budget.workDone()),
        work -> {
          Plan furthest = reachable.furthest(work);
          Position end = Extras.replay(outcome.puzzle(), furthest.crossings(), work).position();
          Result.StateCount size = reachable.size(work);
          return new WhyNot(outcome.puzzle(), size.states(), size.folded(), furthest, end);
        });
  }

  /** Why no load from the furthest state gets further. It is absent if "further" means nothing. */
  public Extra<Junction> bottleneck(Budget budget) {
    if (!Progress.isMeasurable(puzzle) && !BigInteger.ONE.equals(states)) {
      return new Extra<>(null, true);
    }
    return Extras.within(
        budget,
        WORK,
        work ->
            Junction.after(
                furthest.crossings(),
                new RiverSpace(puzzle, Folding.INTERCHANGEABLE),
                List.of(),
                (crossing, referee) -> new Junction.Option(crossing, Junction.Fate.NO_NEARER),
                work));
  }
}
