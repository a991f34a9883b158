package solve.search;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;
import static solve.testing.Puzzles.summary;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.WhyNot;
import solve.budget.Budget;
import solve.puzzle.Puzzle;
import solve.space.Folding;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;
import solve.testing.PlainSearch;
import solve.testing.RandomPuzzle;

/** Speed must not cost trust: every fast path is held to the plain search. */
class ExplicitSearchTest {
  private static final Question COUNT = new Question(Question.Detail.PLAN, true, null);

  private static Solver solver() {
    return new Solver(Budget.unlimited());
  }

  private static Portfolio over(Function<Puzzle, RiverSpace> space) {
    return Portfolio.only(
        "explicit",
        (task, budget) ->
            ExplicitSearch.visit(space.apply(task.puzzle()), Extent.NEAREST_GOALS, budget)
                .result());
  }

  @Property(tries = 1500, seed = "1")
  void agreesWithThePlainSearchHoweverItHoldsStatesAndLoads(@ForAll long seed) {
    String text = RandomPuzzle.text(new Random(seed));
    Puzzle puzzle = read(text);
    PlainSearch plain = new PlainSearch(puzzle);
    for (Portfolio portfolio :
        List.of(
            Portfolio.automatic(),
            Portfolio.only("explicit"),
            over(same -> new RiverSpace(same, Folding.INTERCHANGEABLE).withoutLoadIndex()),
            over(same -> new RiverSpace(same, Folding.NONE)))) {
      Solver solver = new Solver(Budget.unlimited(), portfolio);
      Outcome outcome = solver.solve(puzzle);
      assertThat(summary(outcome)).as(text).isEqualTo(summary(puzzle, plain, null));
      assertThat(summary(solver.answer(puzzle, COUNT)))
          .as(text)
          .isEqualTo(summary(puzzle, plain, plain.count()));
      if (outcome instanceof Outcome.Unsolvable none
          && none.proof() != null
          && !WhyNot.of(none).folded()) {
        assertThat(WhyNot.of(none).states()).as(text).isEqualTo(plain.states());
      }
    }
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
