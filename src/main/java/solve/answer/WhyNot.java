package solve.answer;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Referee;
import solve.search.Result;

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

  public static WhyNot of(Outcome.Unsolvable outcome) {
    Puzzle puzzle = outcome.puzzle();
    Referee referee = new Referee(puzzle);
    Result.Exhausted proof = outcome.proof();
    Result.Reachable reachable = proof == null ? null : proof.reachable();
    if (reachable == null) {
      return new WhyNot(puzzle, referee.danger(), null, false, new Plan(List.of()), puzzle.start());
    }
    Plan furthest = reachable.furthest(Budget.unlimited());
    referee.follow(furthest);
    Result.StateCount size = reachable.size(Budget.unlimited());
    return new WhyNot(puzzle, null, size.states(), size.folded(), furthest, referee.position());
  }
}
