package solve.space;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;
import static solve.testing.Puzzles.summary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.answer.Question;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.puzzle.Puzzle;
import solve.read.puzzle.BuiltIns;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.search.BreadthFirstSearch;
import solve.search.Extent;
import solve.testing.PlainSearch;

class SymmetryFinderTest {

  @ParameterizedTest
  @CsvSource({
    "tigers, 2, , NONE, 34",
    "tigers, 2, , INTERCHANGEABLE, 24",
    "jealous-husbands, 4, 5, NONE, 184",
    "jealous-husbands, 4, 5, INTERCHANGEABLE, 28",
    "jealous-husbands, 4, 1000, INTERCHANGEABLE, 5998",
    "island, 2, 4, NONE, 2107"
  })
  void foldingKeepsItsStateCounts(
      String name, String capacity, String size, Folding folding, long states) throws IOException {
    List<Change> changes = new ArrayList<>(List.of(Change.flag(Change.Setting.CAPACITY, capacity)));
    if (size != null) {
      changes.add(Change.flag(Change.Setting.SET, "n=" + size));
    }
    Puzzle puzzle = new PuzzleFile(BuiltIns.find(name), name).puzzle(changes);
    assertThat(
            BreadthFirstSearch.run(
                    new RiverSpace(puzzle, folding), Extent.EVERYTHING, Budget.unlimited())
                .states()
                .size())
        .isEqualTo(states);
    if (folding == Folding.NONE) {
      assertThat(new PlainSearch(puzzle).states()).isEqualTo(states);
    }
  }

  @Test
  void familiesTooLargeToFoldAreStillGuarded() {
    List<String> groups = IntStream.range(0, 40).mapToObj(group -> "g" + group + "s").toList();
    String cast =
        groups.stream()
            .map(group -> group + ": {count: 2, prefix: " + group + "}")
            .collect(Collectors.joining(", "));
    Puzzle puzzle =
        read(
            "cast: {"
                + cast
                + "}\nboat: {seats: 1}\ngoal: {far: g1s1}\nrules: {predator: g0s, prey: "
                + groups.subList(1, 40)
                + ", unless-own: g0s}");
    assertThat(
            summary(
                new Solver(Budget.unlimited())
                    .answer(puzzle, new Question(Question.Detail.PLAN, true, null))))
        .isEqualTo("1.0 in 1, 1");
  }
}
