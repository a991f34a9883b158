package solve.answer;

import static solve.answer.Junction.Fate.NO_NEARER;

import java.math.BigInteger;
import java.util.List;
import solve.answer.Junction.Option;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.search.ExplicitSearch;
import solve.search.Extent;
import solve.search.VisitedStates;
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

  private static final long MAX_STATES = 1_000_000;

  /** Most proofs keep no states, so the explicit search visits them, if they are few enough. */
  public static Extra<WhyNot> within(Outcome.Unsolvable outcome, Budget budget) {
    long work = Math.max(WORK, 2 * budget.workDone());
    return Extras.within(budget.share(work, MAX_STATES), work, share -> of(outcome, share));
  }

  private static WhyNot of(Outcome.Unsolvable outcome, Budget work) {
    Puzzle puzzle = outcome.puzzle();
    VisitedStates all = outcome.proof() == null ? null : outcome.proof().visited();
    if (all == null) {
      RiverSpace space = new RiverSpace(puzzle, Folding.INTERCHANGEABLE);
      all = ExplicitSearch.visit(space, Extent.FIRST_GOAL, work);
    }
    if (!all.goals().isEmpty()) {
      throw new IllegalStateException("a legal plan contradicts a proof");
    }
    Plan furthest = all.furthest(work);
    Position end = Extras.replay(puzzle, furthest.crossings(), work).position();
    BigInteger named = all.named();
    BigInteger states = named == null ? BigInteger.valueOf(all.states().size()) : named;
    return new WhyNot(puzzle, states, named == null, furthest, end);
  }

  /** Why no load from the furthest state gets further. It is absent if "further" means nothing. */
  public Extra<Junction> bottleneck(Budget budget) {
    if (!Progress.isMeasurable(puzzle) && !BigInteger.ONE.equals(states)) {
      return new Extra<>(null, true);
    }
    return Extras.within(budget, WORK, this::junction);
  }

  private Junction junction(Budget work) {
    RiverSpace space = new RiverSpace(puzzle, Folding.INTERCHANGEABLE);
    return Junction.after(
        furthest.crossings(), space, List.of(), (load, by) -> new Option(load, NO_NEARER), work);
  }
}
