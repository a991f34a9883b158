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
    Run run = Run.onTerminal(100, "explain monsters", "");
    assertThat(run.lines()).hasSizeLessThanOrEqualTo(100);
    assertThat(Run.solve("explain monsters").out().replaceAll(" +", " "))
        .containsSubsequence(
            "The tricks",
            "Crossing 4 (<- B b) carries a passenger (b) away",
            "b; b c: has nobody who can row",
            "B: breaks rule 1",
            "B C: only undoes the last crossing",
            "The proof",
            "B b: 1; B: 8*",
            "not expanded")
        .doesNotContain("position");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          monsters                              | [4,6]
          tigers                                | [6,8]
          treasure                              | [6,8]
          merchants                             | [6]
          wolf-goat-cabbage                     | [4]
          bridge                                | [3]
          family                                | [4,14]
          src/test/resources/cases/weights.yaml | []
          """)
  void findsTheKnownTricks(String puzzle, String steps) {
    JsonNode json = json(puzzle);
    assertThat(json.get("tricks-at")).hasToString(steps);
    assertThat(json.get("tricks").intValue()).isEqualTo(json.get("tricks-at").size());
  }

  @Test
  void thereAreNoTricksIfNobodyHasAGoalPlace() {
    String puzzle = "{cast: [A, B, C], boat: {seats: 2}, until: everyone at far = 3}";
    JsonNode json = Run.solve("explain - --format json", puzzle).json();
    assertThat(json.get("crossings").intValue()).isEqualTo(3);
    assertThat(json.has("tricks")).isFalse();
    assertThat(Run.solve("explain -", puzzle).out()).contains("A solution").doesNotContain("trick");
  }

  @Test
  void onlyChangesThatAlterTheAnswerAreListed() {
    String puzzle =
        "{cast: [A, B, C], boat: {seats: 2}, rules: [{never: A + B > 2}, {never: A and B, where:"
            + " boat}, {never: B and C, where: boat}]}";
    assertThat(Run.solve("explain -", puzzle).out())
        .contains("without rule 2", "without rule 3")
        .doesNotContain("without rule 1");
  }

  @Test
  void manyRulesShareTheWorkOfOnePart() {
    JsonNode json = json("src/test/resources/faults/many-rules.json --timeout 2");
    assertThat(json.get("status").asText()).isEqualTo("solved");
    assertThat(json.get("crossings").intValue()).isEqualTo(5);
  }

  @Test
  void withNoSolutionItListsEveryPositionAndTheRemedies() {
    Run run = Run.solve("explain monsters --capacity 5");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("9 states", "--capacity 6").doesNotContain("forced");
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
  void aLargeProofGivesOnlyItsSize() {
    assertThat(Run.solve("explain -", ladder(8)).out()).contains("too many to list", "solve graph");
  }

  @Test
  void aPartThatIsTooLargeDoesNotStopTheOthers() {
    Run run = Run.solve("explain - --max-states 5000", ladder(40));
    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains("41 crossings", "too large");
    assertThat(
            Run.solve("explain - --max-states 5000 --format json", ladder(40))
                .json()
                .has("distinct"))
        .isFalse();
  }

  @Test
  void aLongSolutionHasAShortExplanation() {
    assertThat(Run.solve("explain soldiers").out())
        .contains("at least 25", "and 13 more")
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
