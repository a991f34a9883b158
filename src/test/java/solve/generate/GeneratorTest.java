package solve.generate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.generate.SetRequest.IntRange;
import solve.generate.Theme.RuleKind;
import solve.generate.Theme.RuleTemplate;
import solve.generate.Theme.Skill;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.testing.PlainSearch;
import solve.testing.Run;

/** The qualities of generated puzzles, judged from their files by the plain search. */
class GeneratorTest {
  private static List<JsonNode> fiveHundred;

  /** Twins seldom have weights, or a cast in which everyone rows. */
  private static List<JsonNode> withoutTwins;

  @BeforeAll
  static void generateASet() {
    fiveHundred = generate("--limit 500 --crossings 7..15 --unsolvable 10%");
    withoutTwins = generate("--limit 250");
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
    assertThat(line.path("crossings").asInt() + " " + line.get("count").textValue())
        .as(line.toString())
        .isEqualTo(answer(search));
    assertThat(line.get("states").intValue()).as(line.toString()).isEqualTo(search.states());
    for (int index = 0; index < puzzle.rules().size(); index++) {
      List<Rule> others = new ArrayList<>(puzzle.rules());
      others.remove(index);
      assertDiffers(line, puzzle.withRules(others), "without rule " + (index + 1));
    }
  }

  /** A solvable puzzle must get another answer, and an unsolvable one at least other crossings. */
  private static void assertDiffers(JsonNode line, Puzzle changed, String change) {
    String answer = answer(new PlainSearch(changed));
    if (line.has("crossings")) {
      assertThat(answer)
          .as("%s: %s", change, line.get("puzzle"))
          .isNotEqualTo(line.get("crossings") + " " + line.get("count").textValue());
    } else if (answer.equals("0 0")) {
      assertThat(fingerprint(changed))
          .as("%s: %s", change, line.get("puzzle"))
          .isNotEqualTo(line.get("fingerprint").textValue());
    }
  }

  @Test
  void theAnswersAreRightAndEveryRuleMatters() {
    fiveHundred.subList(0, 100).forEach(GeneratorTest::assertGood);
  }

  @Test
  void noNumberOfSeatsCouldReplaceTheWeights() {
    List<JsonNode> weighed =
        withoutTwins.stream().filter(line -> line.at("/puzzle/boat").has("capacity")).toList();
    for (JsonNode line : weighed.subList(0, 30)) {
      for (int seats = 1; seats <= 4; seats++) {
        JsonNode changed = line.get("puzzle").deepCopy();
        ((ObjectNode) changed.get("boat")).put("seats", seats).remove("capacity");
        assertDiffers(line, read(changed.toString()), seats + " seats");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"unless", "where", "landing"})
  void everyExceptionMatters(String key) {
    int checked = 0;
    for (JsonNode line : fiveHundred.subList(0, key.equals("unless") ? 120 : 500)) {
      for (int index = 0; index < line.get("puzzle").findParents(key).size(); index++) {
        JsonNode changed = line.get("puzzle").deepCopy();
        JsonNode value = ((ObjectNode) changed.findParents(key).get(index)).remove(key);
        if (!value.asText().equals("boat")) {
          assertDiffers(line, read(changed.toString()), "without " + key);
          checked++;
        }
      }
    }
    assertThat(checked).isPositive();
  }

  @Test
  void everyRuleHasAReasonThatIsInTheStatement() {
    for (JsonNode line : fiveHundred) {
      for (JsonNode rule : line.at("/puzzle/rules")) {
        assertThat(line.get("prompt").textValue()).contains(rule.get("reason").textValue());
      }
    }
  }

  @Test
  void rulesAboutCompanyAndGuardiansAreOnlyForPeople() {
    for (Theme theme : Theme.ALL) {
      for (RuleTemplate template : theme.templates) {
        if (template.kind() == RuleKind.AFRAID_ALONE || template.kind() == RuleKind.OWN_GUARDIAN) {
          assertThat(template.roles()).noneMatch(role -> role.skill() == Skill.CARGO);
        }
        if (Set.of(RuleKind.OUTNUMBERS, RuleKind.OWN_GUARDIAN, RuleKind.NEEDS_ESCORT)
            .contains(template.kind())) {
          assertThat(template.roles()).as(template.reason()).hasSize(2);
        }
      }
    }
  }

  @Test
  void eachKeyHasOneTypeAtEveryDepth() {
    Map<String, Set<JsonNodeType>> types = new TreeMap<>();
    fiveHundred.forEach(line -> collectTypes("", line, types));
    assertThat(types)
        .containsKeys("/puzzle/rowers/[]", "/puzzle/goal/far/[]", "/puzzle/cast/dog/count")
        .allSatisfy((path, found) -> assertThat(found).as(path).hasSize(1));
  }

  private static void collectTypes(
      String path, JsonNode node, Map<String, Set<JsonNodeType>> types) {
    types.computeIfAbsent(path, key -> new HashSet<>()).add(node.getNodeType());
    if (node.isArray()) {
      node.forEach(item -> collectTypes(path + "/[]", item, types));
    }
    node.properties()
        .forEach(field -> collectTypes(path + "/" + field.getKey(), field.getValue(), types));
  }

  @Test
  void aBatchJudgesEachSolutionShortest() {
    StringBuilder replies = new StringBuilder();
    for (JsonNode line : fiveHundred) {
      assertThat(line.has("solution")).isEqualTo(line.has("crossings"));
      String plan = "Answer:\n" + line.path("solution").asText("impossible");
      replies.append(line.<ObjectNode>deepCopy().put("plan", plan)).append('\n');
    }
    assertThat(
            Run.solve("batch", replies.toString()).jsonLines().stream()
                .collect(groupingBy(verdict -> verdict.get("verdict").asText(), counting())))
        .isEqualTo(Map.of("shortest", 450L, "rightly-impossible", 50L));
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
        .doesNotHaveDuplicates()
        .isEqualTo(fiveHundred.stream().map(line -> line.get("fingerprint").textValue()).toList());
  }

  @Test
  void noneIsABuiltInUnderOtherNames() {
    String classic = fingerprint(read(Run.solve("show wolf-goat-cabbage").out()));
    assertThat(generate("--limit 12 --crossings 7 --travellers 4"))
        .noneMatch(line -> fingerprint(puzzleOf(line)).equals(classic));
    SetRequest request =
        new SetRequest(1, 12, 0, new IntRange(7, 7), new IntRange(4, 4), null, false);
    assertThat(new Generator(request, Set.of()).generate(made -> {}))
        .anyMatch(generated -> fingerprint(generated.outcome().puzzle()).equals(classic));
  }

  private static String fingerprint(Puzzle puzzle) {
    return HexFormat.of().toHexDigits(Fingerprint.of(puzzle).orElseThrow());
  }

  /** Users keep these in their sets, so no release may change them. */
  @ParameterizedTest
  @CsvSource({
    "wolf-goat-cabbage, 3de5b15eda3def22",
    "missionaries, 9e68cdde7343947c",
    "missionaries --set n=4, 46fa2b19475e8a87",
    "jealous-husbands --landing may-stay-aboard, ba298156f33836f9",
    "monsters, 5736eef7fef9e548"
  })
  void fingerprintsStayTheSame(String puzzle, String expected) {
    assertThat(fingerprint(read(Run.solve("show " + puzzle).out()))).isEqualTo(expected);
  }

  @Test
  void aFingerprintSurvivesReorderingTheCastAndTheRules() {
    Random random = new Random(1);
    for (JsonNode line : fiveHundred.subList(0, 100)) {
      ObjectNode puzzle = line.get("puzzle").deepCopy();
      List<Map.Entry<String, JsonNode>> cast = new ArrayList<>(puzzle.get("cast").properties());
      Collections.shuffle(cast, random);
      ObjectNode shuffled = puzzle.putObject("cast");
      cast.forEach(entry -> shuffled.set(entry.getKey(), entry.getValue()));
      ArrayNode rules = (ArrayNode) puzzle.get("rules");
      rules.add(rules.remove(0));
      assertThat(fingerprint(read(puzzle.toString())))
          .isEqualTo(line.get("fingerprint").textValue());
    }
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
        withoutTwins.stream()
            .filter(line -> line.get("puzzle").toString().contains('"' + word + '"'))
            .count();
    assertThat(having).isBetween(8L, 245L);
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
  void tricksAndDistinctAreThoseThatExplainGives() {
    for (JsonNode line : fiveHundred.subList(0, 40)) {
      JsonNode explained = Run.solve("explain - --format json", line.toString()).json();
      assertThat(line.get("tricks")).isEqualTo(explained.get("tricks"));
      assertThat(line.path("distinct").asText("0")).isEqualTo(explained.get("distinct").asText());
    }
  }

  @Test
  void aLongPuzzleHasATrickUnlessOthersAreAskedFor() {
    assertThat(fiveHundred)
        .filteredOn(line -> line.path("crossings").asInt() > 7)
        .isNotEmpty()
        .allMatch(line -> line.get("tricks").intValue() > 0);
    assertThat(generate("--limit 5 --crossings 9..11 --tricks 0"))
        .allMatch(line -> line.get("tricks").intValue() == 0);
    assertThat(generate("--limit 5 --tricks 3..4"))
        .allMatch(line -> Set.of(3, 4).contains(line.get("tricks").intValue()));
  }

  @Test
  void animalsAndThingsAreNoCompany() {
    int checked = 0;
    for (JsonNode line : fiveHundred) {
      Theme theme =
          Theme.ALL.stream()
              .filter(one -> one.title.equals(line.at("/puzzle/title").asText()))
              .findAny()
              .orElseThrow();
      for (String never : line.get("puzzle").findValuesAsText("never")) {
        for (Theme.Role role : never.contains("= 1") ? theme.roles : List.<Theme.Role>of()) {
          boolean isCompany =
              role.skill() != Skill.CARGO && line.at("/puzzle/cast").has(role.name());
          assertThat(List.of(never.split(" ", -1)).contains(role.name()))
              .as(never)
              .isEqualTo(isCompany);
          checked++;
        }
      }
    }
    assertThat(checked).isPositive();
  }

  @Test
  void theRolesOfAThemeCanBeToldApart() {
    for (Theme theme : Theme.ALL) {
      assertThat(theme.roles).map(Theme.Role::icon).doesNotHaveDuplicates();
      assertThat(theme.templates)
          .filteredOn(rule -> rule.kind() == RuleKind.OWN_GUARDIAN)
          .flatMap(RuleTemplate::roles)
          .map(role -> role.name().charAt(0))
          .doesNotHaveDuplicates();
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
