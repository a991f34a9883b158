package solve.answer;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Referee;
import solve.search.Result;
import solve.space.Folding;
import solve.space.RiverSpace;

/**
 * What the proof of "no solution" found.
 *
 * @param unsafeStart who is in danger before anyone has moved, if that is the reason
 * @param states how many states can be reached, unless the proof did not visit them
 * @param folded whether {@code states} counts as one those that differ only by swapping travellers
 * @param furthest a shortest plan to a state with the fewest travellers away from their goal
 * @param position where that plan ends
 */
public record WhyNot(
    Puzzle puzzle,
    @Nullable String unsafeStart,
    @Nullable BigInteger states,
    boolean folded,
    Plan furthest,
    Position position) {

  /** Each part may take about half a second's work, or twice that of the answer if that is more. */
  private static final long WORK = 50_000_000;

  /** Some proofs visit few states, so counting those that can be reached is an extra. */
  public static Extra<WhyNot> within(Outcome.Unsolvable outcome, Budget budget) {
    return Extras.within(budget, Math.max(WORK, 2 * budget.workDone()), work -> of(outcome, work));
  }

  public static WhyNot of(Outcome.Unsolvable outcome) {
    return of(outcome, Budget.unlimited());
  }

  private static WhyNot of(Outcome.Unsolvable outcome, Budget budget) {
    Puzzle puzzle = outcome.puzzle();
    Referee referee = new Referee(puzzle);
    Result.Exhausted proof = outcome.proof();
    Result.Reachable reachable = proof == null ? null : proof.reachable();
    if (reachable == null) {
      return new WhyNot(puzzle, referee.danger(), null, false, new Plan(List.of()), puzzle.start());
    }
    Plan furthest = reachable.furthest(budget);
    referee.follow(furthest);
    Result.StateCount size = reachable.size(budget);
    return new WhyNot(puzzle, null, size.states(), size.folded(), furthest, referee.position());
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
                referee -> new Junction.Fate(Junction.Kind.NO_NEARER),
                work));
  }
}
