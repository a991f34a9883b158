package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.ladder;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.testing.Run;

class ExplainCommandTest {
  private static JsonNode json(String puzzle) {
    return Run.solve("explain " + puzzle + " --format json").json();
  }

  @ParameterizedTest
  @CsvSource({
    "monsters, 2, 1",
    "tigers, 32, 4",
    "jealous-husbands, 486, 4",
    "merchants, 4, 4",
    "jealous-husbands --set n=5 --capacity 3, 711480, 25"
  })
  void countsTheSolutionsThatBooksCount(String puzzle, String count, String distinct) {
    assertThat(json(puzzle).get("count").textValue()).isEqualTo(count);
    assertThat(json(puzzle).get("distinct").textValue()).isEqualTo(distinct);
  }

  @Test
  void explainsTheMonsters() {
    JsonNode monsters = json("monsters");
    assertThat(monsters.get("interchangeable")).hasToString("[[[\"B\",\"b\"],[\"C\",\"c\"]]]");
    assertThat(monsters.get("forced")).hasToString("[1,2,3,4,5,6,7,8,9]");
    assertThat(monsters.get("surprising")).hasToString("[4,6]");
    assertThat(monsters.get("without"))
        .hasToString("[{\"status\":\"solved\",\"crossings\":7,\"capacity\":6}]");
    assertThat(monsters.at("/everyone-rows/crossings").asInt()).isEqualTo(7);
    assertThat(monsters.get("layers")).hasToString("[1,5,3,1,1,2,2,1,1,2]");
    assertThat(Run.solve("explain monsters").lines()).hasSizeLessThan(65);
  }

  @Test
  void withNoSolutionItListsEveryPositionAndTheRemedies() {
    Run run = Run.solve("explain monsters --capacity 5");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("9 positions", "--capacity 6").doesNotContain("Forced");
    assertThat(json("monsters --capacity 5").get("positions")).hasSize(9);
  }

  @Test
  void positionsAreOrderedByTheAmountThatIsMinimized() {
    JsonNode bridge = json("bridge");
    assertThat(bridge.has("layers")).isFalse();
    assertThat(bridge.get("positions").findValues("time").stream().map(JsonNode::asInt)).isSorted();
  }

  @Test
  void aPositionShowsItsCountersAndTrips() {
    String puzzle =
        "cast: {A: {trips: 2}, B: {}}\n"
            + "boat: {seats: 2}\n"
            + "counters: {fuel: {start: 7, next: fuel - 2, max: 7}}";
    assertThat(Run.solve("explain -", puzzle).out())
        .containsPattern("A B \\(boat\\) \\| 5 +\\| A: 1 +\\| the goal");
  }

  @Test
  void aLargeProofGivesOnlyItsLayers() {
    assertThat(Run.solve("explain -", ladder(8)).out())
        .contains("the layers hold 1, ", "solve graph");
  }

  @Test
  void aPartThatIsTooLargeDoesNotStopTheOthers() {
    Run run = Run.solve("explain - --max-states 5000", ladder(40));
    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .contains("41 crossings", "too large", "if everyone can row | 41 crossings");
    assertThat(
            Run.solve("explain - --max-states 5000 --format json", ladder(40))
                .json()
                .has("distinct"))
        .isFalse();
  }

  @Test
  void aLongSolutionHasAShortExplanation() {
    assertThat(Run.solve("explain soldiers").out())
        .contains(" more", "first 100 layers")
        .hasSizeLessThan(2500);
  }

  @Test
  void theCountNeedsNoListOfPositions() {
    assertThat(Run.solve("explain - --format json", ladder(22)).json().get("count").asText())
        .isEqualTo(Run.solve("- --count", ladder(22)).out().strip());
  }

  @Test
  void aLimitOnTheAnswerItselfIsExitCode3() {
    Run run = Run.solve("explain monsters --max-states 3 --format json");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.json().get("limit").asText()).isEqualTo("states");
  }

  @Test
  void markdownKeepsTitlesAndNamesAsText() {
    String puzzle = "title: '*a* <b>'\ncast: [x_, y]\nboat: {seats: 2}";
    assertThat(Run.solve("explain - --format markdown", puzzle).out())
        .contains("# \\*a\\* \\<b", "## The proof", "| x\\_ y (boat) |");
  }
}
