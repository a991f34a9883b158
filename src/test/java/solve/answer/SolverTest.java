package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.testing.PlainSearch;
import solve.testing.RandomPuzzle;

class SolverTest {
  private static final int MAX_LISTED = 300;

  @Property(tries = 400, seed = "2")
  void listingGivesAsManyDistinctPlansAsAreCounted(@ForAll long seed) {
    String text = RandomPuzzle.text(new Random(seed));
    Puzzle puzzle = read(text);
    int expected = new PlainSearch(puzzle).count().min(BigInteger.valueOf(MAX_LISTED)).intValue();
    List<Plan> plans = new ArrayList<>();
    new Solver(Budget.unlimited())
        .list(puzzle, MAX_LISTED, solution -> plans.add(solution.plan()), coming -> plans.clear());
    assertThat(new HashSet<>(plans)).as(text).hasSize(expected).hasSameSizeAs(plans);
  }
}
