package solve.solver;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Referee;
import solve.search.Budget;
import solve.space.Census;

/**
 * What the proof of "no solution" found.
 *
 * @param unsafeStart who is in danger before anyone has moved, if that is the reason
 * @param states how many states can be reached
 * @param folded whether {@code states} counts as one those that differ only by swapping travellers
 * @param furthest a shortest plan to a state with the fewest travellers away from their goal
 * @param position where that plan ends
 */
public record WhyNot(
    Puzzle puzzle,
    @Nullable String unsafeStart,
    long states,
    boolean folded,
    Plan furthest,
    Position position) {
  /** Past these, the named states behind the folded ones are too many to mean anything. */
  private static final int MOST_NAMED_FOR_UNFOLDING = 40;

  private static final int MOST_STATES_FOR_UNFOLDING = 100_000;

  public static WhyNot of(Outcome.Unsolvable outcome) {
    Puzzle puzzle = outcome.puzzle();
    Referee referee = new Referee(puzzle);
    Exploration proof = outcome.proof();
    if (proof == null) {
      return new WhyNot(puzzle, referee.danger(), 1, false, new Plan(List.of()), puzzle.start());
    }
    Census census = proof.space.census();
    Plan furthest = proof.planTo(furthestState(proof, census), Budget.unlimited());
    Solver.replay(referee, furthest);
    long named = namedStates(proof, census, puzzle);
    return new WhyNot(
        puzzle,
        null,
        named > 0 ? named : proof.distances.size(),
        named <= 0,
        furthest,
        referee.position());
  }

  private static long[] furthestState(Exploration proof, Census census) {
    long[] furthest = proof.space.start();
    long[] fewest = {census.misplaced(furthest)};
    proof.distances.forEach(
        state -> {
          long misplaced = census.misplaced(state);
          if (misplaced < fewest[0]) {
            fewest[0] = misplaced;
            System.arraycopy(state, 0, furthest, 0, furthest.length);
          }
        });
    return furthest;
  }

  /** The reachable states as {@code solve graph} would count them, or 0 if that is not known. */
  private static long namedStates(Exploration proof, Census census, Puzzle puzzle) {
    if (!census.isFolded()) {
      return proof.distances.size();
    }
    if (!census.startsAlike()
        || puzzle.cast().size() > MOST_NAMED_FOR_UNFOLDING
        || proof.distances.size() > MOST_STATES_FOR_UNFOLDING) {
      return 0;
    }
    BigInteger[] named = {BigInteger.ZERO};
    proof.distances.forEach(state -> named[0] = named[0].add(census.namedStates(state)));
    return named[0].bitLength() < Long.SIZE ? named[0].longValue() : 0;
  }
}
