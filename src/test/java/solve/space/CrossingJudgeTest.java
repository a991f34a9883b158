package solve.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static solve.testing.Puzzles.read;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Solver;
import solve.answer.StateGraph;
import solve.budget.Budget;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Puzzle;
import solve.puzzle.Undefined;
import solve.referee.Referee;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class CrossingJudgeTest {
  private static final String COWS =
      "params: {minutes: [10, 13]}\n"
          + "cast: {farmer: , cow: {count: 3}}\n"
          + "rowers: farmer\n"
          + "boat: {seats: 4}\n";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void puzzlesWithAMemoryAgreeWithThePlainSearch(boolean counted) {
    Random random = new Random(counted ? 14 : 41);
    int solved = 0;
    for (int round = 0; round < 1200; round++) {
      String text = RandomPuzzle.withMemory(random);
      Puzzles.agrees(Portfolio.only("explicit"), text, counted);
      solved +=
          new Solver(Budget.unlimited()).solve(read(text)) instanceof Outcome.Solved found
                  && found.crossings() > 1
              ? 1
              : 0;
    }
    assertThat(solved).isGreaterThan(200);
  }

  @Property(tries = 300, seed = "15")
  void theGraphHasEveryStateAndCrossingOfThePlainSearch(@ForAll long seed) {
    String text = RandomPuzzle.withMemory(new Random(seed));
    Puzzle puzzle = read(text).withDeadline(null);
    PlainSearch plain = new PlainSearch(puzzle);
    StateGraph graph = new Solver(Budget.unlimited()).graph(puzzle);
    assertThat(graph.size()).as(text).isEqualTo(plain.states());
    for (int state = 0; graph.size() > 1 && state < Math.min(graph.size(), 30); state++) {
      assertThat(graph.edgesFrom(state))
          .as(text)
          .map(edge -> List.of(edge.crossing(), graph.position(edge.to())))
          .containsExactlyInAnyOrderElementsOf(
              plain.moves(graph.position(state)).stream()
                  .map(move -> List.<Record>of(move.crossing(), move.target()))
                  .toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cost: minutes(cow)                                       | no entry
          cost: minutes(0.5 * cow)                                 | no entry
          cost: 2 - cow                                            | negative
          cost: 7 % (3 - cow)                                      | above 0
          counters: {c: {next: 0.5 * cow, max: 9}}                 | not a whole number
          rules: {never: minutes(cow) > 99, where: boat}           | no entry
          """)
  void anExpressionWithoutAValueIsAnErrorOnlyOnACrossingThatIsAllowed(String line, String message) {
    Run.solve("-", COWS + line).assertRefused("<stdin>:5:", message);
    Puzzle puzzle = read(COWS + line);
    Attempt.Step all = new Attempt.Step(new Crossing(0, 1, puzzle.everyone()));
    assertThatThrownBy(() -> new Referee(puzzle).cross(all)).isInstanceOf(Undefined.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cost: minutes(cow)\nrules: {never: cow > 1, where: boat}",
        "cost: minutes(cow)\ncounters: {room: {next: cow, max: 1}}",
        "rules: [{never: minutes(cow) > 99, where: boat}, {never: cow > 1 and to(far) + to(near),"
            + " where: boat}]",
        "rules: {never: cow > 1 or minutes(cow) > 99, where: boat}"
      })
  void aForbiddenCrossingNeedsNoValue(String lines) {
    Puzzle puzzle = read(COWS + lines);
    assertThat(((Outcome.Solved) new Solver(Budget.unlimited()).solve(puzzle)).crossings())
        .isEqualTo(5);
    assertThat(new Referee(puzzle).cross(new Attempt.Step(new Crossing(0, 1, puzzle.everyone()))))
        .isNotNull();
  }

  @Test
  void crossingsThatCostNothingDoNotLoop() {
    assertThat(Run.solve("- --count", "cast: [a, b, c]\nboat: {seats: 2}\ncost: 0").out())
        .isEqualTo("6\n");
  }

  @Test
  void aBoatThatNobodyFitsInStillGoesEmpty() {
    assertThat(Run.solve("-", "cast: {ox: {weight: 9}}\nboat: {capacity: 1, crew: 0}").out())
        .contains("all 2 reachable states", "--capacity 9");
  }
}
