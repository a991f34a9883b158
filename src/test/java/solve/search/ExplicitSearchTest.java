package solve.search;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.puzzle.Puzzle;
import solve.space.Folding;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;

class ExplicitSearchTest {
  private static Solver solver() {
    return new Solver(Budget.unlimited());
  }

  /** The comparisons fold interchangeable travellers, and {@code graph} does not. */
  @Property(tries = 300, seed = "1")
  void agreesWithThePlainSearchWithEveryTravellerToldApart(@ForAll long seed) {
    Search unfolded =
        (task, budget) ->
            ExplicitSearch.visit(task.space(Folding.NONE), Extent.NEAREST_GOALS, budget).result();
    String text = RandomPuzzle.text(new Random(seed));
    assertThat(Puzzles.agrees(Portfolio.only("explicit", unfolded), text, true)).isTrue();
  }

  @Test
  void theRandomPuzzlesAreWorthSolving() {
    List<Puzzle> puzzles =
        IntStream.range(0, 300)
            .mapToObj(seed -> read(RandomPuzzle.text(new Random(seed * 7919L))))
            .toList();
    assertThat(puzzles)
        .filteredOn(
            puzzle ->
                solver().solve(puzzle) instanceof Outcome.Solved solved && solved.crossings() > 2)
        .hasSizeGreaterThan(60);
    assertThat(puzzles)
        .filteredOn(
            puzzle ->
                solver().solve(puzzle) instanceof Outcome.Unsolvable none && none.proof() != null)
        .hasSizeGreaterThan(30);
    assertThat(puzzles)
        .filteredOn(
            puzzle ->
                new RiverSpace(puzzle, Folding.INTERCHANGEABLE)
                    .classes().stream().anyMatch(SymmetryClass::isFolded))
        .hasSizeGreaterThan(60);
  }
}
