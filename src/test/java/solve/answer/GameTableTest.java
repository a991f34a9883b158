package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;

class GameTableTest {
  private static GameTable table(String text) {
    return new GameTable(Puzzles.read(text), Budget.unlimited());
  }

  @Test
  void agreesWithThePlainSearchOnRandomPuzzles() {
    Random random = new Random(15);
    int solved = 0;
    for (int round = 0; round < 120; round++) {
      String text = RandomPuzzle.text(random);
      Puzzle puzzle = Puzzles.read(text).withDeadline(null);
      GameTable table = new GameTable(puzzle, Budget.unlimited());
      if (table.isTooLarge()) {
        continue;
      }
      PlainSearch plain = new PlainSearch(puzzle);
      GameTable.Finish finish = table.finish(0);
      assertThat(finish == null).as(text).isEqualTo(plain.best() == null);
      if (finish != null) {
        Score score = finish.score();
        assertThat(score.crossings()).as(text).isEqualTo(plain.best().crossings());
        Objective objective = puzzle.scoring().objective();
        if (objective != Objective.CROSSINGS) {
          assertThat(objective.of(score)).as(text).isEqualByComparingTo(plain.best().amount());
        }
        assertThat(hintsToTheGoal(table)).as(text).isEqualTo(score.crossings());
        assertSameMoves(table, plain, random.nextInt(table.size()));
        solved++;
      }
    }
    assertThat(solved).isGreaterThan(20);
  }

  private static int hintsToTheGoal(GameTable table) {
    int hints = 0;
    for (GameTable.Move move = table.finish(0).first();
        move != null;
        move = table.finish(move.outcome()).first()) {
      hints++;
    }
    return hints;
  }

  private static void assertSameMoves(GameTable table, PlainSearch plain, int state) {
    Map<Crossing, Position> allowed = new HashMap<>();
    for (GameTable.Move move : table.moves(state)) {
      if (move.outcome() >= 0) {
        Party load = table.loads().all().get(move.load());
        allowed.put(new Crossing(move.from(), move.to(), load), table.position(move.outcome()));
      }
    }
    Map<Crossing, Position> expected = new HashMap<>();
    GameTable.Finish finish = table.finish(state);
    if (finish == null || finish.first() != null) {
      plain
          .moves(table.position(state))
          .forEach(move -> expected.put(move.crossing(), move.target()));
    }
    assertThat(allowed).isEqualTo(expected);
  }

  @Test
  void hasAReasonForEveryLoadThatIsNotAllowed() {
    GameTable table = table("{cast: [A, B, C], rowers: A, boat: {seats: 2}}");
    assertThat(table.loads().all()).hasSize(1 + 3 + 3);
    assertThat(table.loads().overloads().values()).singleElement().asString().contains("seats 2");
    List<String> reasons =
        table.moves(0).stream()
            .filter(move -> move.outcome() < 0)
            .map(move -> table.refusals().get(-1 - move.outcome()).reason())
            .toList();
    assertThat(reasons).hasSize(4).filteredOn(reason -> reason.contains("can row")).hasSize(3);
  }

  @Test
  void nothingIsAllowedAfterAnUnsafeStart() {
    GameTable table = table("{cast: [A, B], boat: {seats: 1}, rules: [{predator: A, prey: B}]}");
    assertThat(table.size()).isOne();
    assertThat(table.refusals()).map(Fault::step).containsExactly(0);
  }

  @Test
  void stopsEarlyOnTooManyStatesOrLoads() {
    assertThat(table("{cast: {p: {prefix: P, count: 20}}, boat: {seats: 2}}").isTooLarge())
        .isTrue();
    assertThat(table("{cast: {p: {prefix: P, count: 5000}}, boat: {seats: 99}}").isTooLarge())
        .isTrue();
  }
}
