package solve.generate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.testing.PlainSearch;
import solve.testing.Run;

/** The qualities of generated puzzles, judged from their files by the plain search. */
class GeneratorTest {
  private static List<JsonNode> fiveHundred;

  @BeforeAll
  static void generateASet() {
    fiveHundred = generate("--limit 500 --crossings 7..15 --unsolvable 10%");
  }

  private static List<JsonNode> generate(String flags) {
    Run run = Run.solve("generate --seed 1 --format json " + flags);
    assertThat(run.exit()).as(run.err()).isZero();
    return run.jsonLines();
  }

  private static Puzzle puzzleOf(JsonNode line) {
    return read(line.get("puzzle").toString());
  }

  /** The length and the number of shortest solutions, which are both 0 if there is none. */
  private static String answer(PlainSearch search) {
    return search.best() == null ? "0 0" : search.best().crossings() + " " + search.count();
  }

  private static void assertGood(JsonNode line) {
    Puzzle puzzle = puzzleOf(line);
    PlainSearch search = new PlainSearch(puzzle);
    String answer = answer(search);
    assertThat(line.path("crossings").asInt() + " " + line.get("count").textValue())
        .as(line.toString())
        .isEqualTo(answer);
    assertThat(line.get("states").intValue()).as(line.toString()).isEqualTo(search.states());
    for (int index = 0; index < puzzle.rules().size(); index++) {
      List<Rule> others = new ArrayList<>(puzzle.rules());
      others.remove(index);
      assertThat(answer(new PlainSearch(puzzle.withRules(others))))
          .as("without rule %d of %s", index + 1, line.get("puzzle"))
          .isNotEqualTo(answer);
    }
  }

  @Test
  void theAnswersAreRightAndEveryRuleMatters() {
    fiveHundred.subList(0, 100).forEach(GeneratorTest::assertGood);
  }

  @Test
  void aTenthAreUnsolvableAndNoneOfThemObviously() {
    assertThat(fiveHundred)
        .hasSize(500)
        .filteredOn(line -> line.get("status").asText().equals("unsolvable"))
        .hasSize(50)
        .allMatch(line -> line.get("states").intValue() >= 10 && !line.has("crossings"));
    assertThat(fiveHundred.subList(0, 50)).anyMatch(line -> line.has("crossings"));
  }

  @Test
  void lengthsSpreadOverTheRange() {
    Map<Integer, Long> lengths =
        fiveHundred.stream()
            .filter(line -> line.has("crossings"))
            .collect(groupingBy(line -> line.get("crossings").intValue(), counting()));
    assertThat(lengths).containsOnlyKeys(7, 8, 9, 10, 11, 12, 13, 14, 15);
    assertThat(lengths.values()).allMatch(count -> count >= 25 && count <= 75);
  }

  @Test
  void mostDifferInLengthCountOrStates() {
    assertThat(
            fiveHundred.stream()
                .map(line -> List.of(line.path("crossings"), line.get("count"), line.get("states")))
                .distinct())
        .hasSizeGreaterThanOrEqualTo(300);
  }

  @Test
  void noTwoAreTheSameButForNames() {
    assertThat(fiveHundred.stream().map(line -> fingerprint(puzzleOf(line))))
        .doesNotHaveDuplicates();
  }

  @Test
  void noneIsABuiltInUnderOtherNames() {
    long classic = fingerprint(read(Run.solve("show wolf-goat-cabbage").out()));
    assertThat(generate("--limit 12 --crossings 7 --travellers 4"))
        .noneMatch(line -> fingerprint(puzzleOf(line)) == classic);
    Request request = new Request(1, 12, 0, new Range(7, 7), new Range(4, 4), false);
    assertThat(new Generator(request, List.of()).generate(made -> {}))
        .anyMatch(generated -> fingerprint(generated.outcome().puzzle()) == classic);
  }

  private static long fingerprint(Puzzle puzzle) {
    return Fingerprint.of(new Solver(Budget.unlimited()).graph(puzzle));
  }

  @Test
  void aFingerprintIgnoresNamesOrderAndScaleButNotTheRules() {
    String farm =
        """
        cast: [farmer, wolf, goat, cabbage]
        rowers: farmer
        boat: {seats: 2}
        rules: [{predator: goat, prey: [wolf, cabbage], unless: farmer}]
        """;
    String renamed =
        """
        cast: {all: {members: [corn, fox, Ann, hen], weight: 5}}
        rowers: Ann
        boat: {capacity: 11}
        rules: [{never: hen and corn and not Ann}, {predator: fox, prey: hen, unless: Ann}]
        """;
    assertThat(fingerprint(read(farm)))
        .isEqualTo(fingerprint(read(renamed)))
        .isNotEqualTo(fingerprint(read(farm.replace("[wolf, cabbage]", "wolf"))));
  }

  @ParameterizedTest
  @CsvSource({
    "unless",
    "outnumbering",
    "unless-own",
    "never",
    "where",
    "weight",
    "seats",
    "rowers",
    "landing",
    "goal",
    "start"
  })
  void someHaveEachFeatureAndSomeDoNot(String word) {
    long having =
        fiveHundred.stream()
            .filter(line -> line.get("puzzle").toString().contains('"' + word + '"'))
            .count();
    assertThat(having).isBetween(15L, 490L);
  }

  @Test
  void livestockAndThingsNeverRow() {
    List<String> cargo = List.of("cabbage", "goat", "lion", "melon", "chest", "pie", "trophy");
    for (JsonNode line : fiveHundred) {
      Puzzle puzzle = puzzleOf(line);
      for (int rower : puzzle.rowers().members()) {
        assertThat(puzzle.cast().get(rower).group()).isNotIn(cargo);
      }
    }
  }

  @Test
  void thePromptIsThatOfTheWrittenPuzzle() {
    for (JsonNode line : fiveHundred.subList(0, 40)) {
      assertThat(line.get("prompt").textValue())
          .isEqualTo(Run.solve("describe - --format prompt", line.get("puzzle").toString()).out());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--crossings 1..3, 1, 3, 4, 10",
    "--crossings 6, 6, 6, 4, 10",
    "--crossings 17..25 --travellers 6..9, 17, 25, 6, 9",
    "--travellers 3..4, 5, 15, 3, 4",
    "--travellers 10..12 --crossings 5..7, 5, 7, 10, 12",
  })
  void otherRangesAreKept(String flags, int shortest, int longest, long fewest, long most) {
    for (JsonNode line : generate("--limit 4 " + flags)) {
      assertGood(line);
      assertThat(line.get("crossings").intValue()).isBetween(shortest, longest);
      assertThat(puzzleOf(line).everyone().heads()).isBetween(fewest, most);
    }
  }

  @Test
  void uniquePuzzlesHaveOneShortestSolution() {
    assertThat(generate("--limit 5 --unique --crossings 5..9"))
        .hasSize(5)
        .allSatisfy(GeneratorTest::assertGood)
        .allMatch(line -> new PlainSearch(puzzleOf(line)).count().equals(BigInteger.ONE));
  }

  @Test
  void allCanBeUnsolvable() {
    assertThat(generate("--limit 10 --unsolvable 100%"))
        .hasSize(10)
        .allSatisfy(GeneratorTest::assertGood)
        .noneMatch(line -> line.has("crossings"));
  }
}
