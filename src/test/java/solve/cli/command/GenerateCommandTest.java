package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.generate.Fingerprint;
import solve.testing.Puzzles;
import solve.testing.Run;

class GenerateCommandTest {
  /** There are so few puzzles of this size that two seeds often overlap. */
  private static final String SMALL_SET =
      "generate --limit 10 --crossings 7 --travellers 4..5 --unsolvable 20% --format json --seed ";

  /** What the last release without fingerprints printed for those flags and seed 3. */
  private static final Path OLD_SET = Path.of("src/test/resources/sets/without-fingerprints.jsonl");

  @Test
  void printsAFileThatCanBeSolved() {
    Run run = Run.solve("generate --seed 5 --crossings 9");
    assertThat(run.err()).isEmpty();
    assertThat(Run.solve("- --format number", run.out()).out()).isEqualTo("9\n");
  }

  @Test
  void theSeedThatWasDrawnGivesTheSameAgain() {
    Run drawn = Run.solve("generate --crossings 7");
    String seed = drawn.err().replaceAll("(?s).*(--seed \\d+).*", "$1");
    assertThat(Run.solve("generate --crossings 7 " + seed).out()).isEqualTo(drawn.out());
  }

  @Test
  void closeSeedsGiveOtherPuzzles() {
    assertThat(List.of("0", "1", "2", "4294967296", "281474976710656"))
        .map(seed -> Run.solve("generate --seed " + seed).out())
        .doesNotHaveDuplicates();
  }

  @Test
  void aLineWithAPlanGoesStraightToBatch() {
    StringBuilder replies = new StringBuilder();
    List<JsonNode> lines =
        Run.solve("generate --seed 2 --limit 6 --unsolvable 50% --format json").jsonLines();
    for (JsonNode line : lines) {
      String puzzle = line.get("puzzle").toString();
      assertThat(Run.solve("graph - --format json", puzzle).json().get("states"))
          .hasSize(line.get("states").intValue());
      Run moves = Run.solve("- --format moves", puzzle);
      replies.append(
          ((ObjectNode) line).put("plan", moves.exit() == 0 ? moves.out() : "impossible"));
      replies.append('\n');
    }
    List<JsonNode> verdicts = Run.solve("batch", replies.toString()).jsonLines();
    assertThat(verdicts)
        .map(verdict -> verdict.get("id").asText())
        .containsExactly("2-1", "2-2", "2-3", "2-4", "2-5", "2-6");
    assertThat(verdicts)
        .map(verdict -> verdict.get("verdict").asText())
        .containsOnly("shortest", "rightly-impossible")
        .filteredOn("shortest"::equals)
        .hasSize(3);
  }

  private static List<Long> fingerprints(String set) {
    return set.lines()
        .map(line -> line.replaceAll(".*\"puzzle\":(.*),\"prompt\".*", "$1"))
        .map(puzzle -> Fingerprint.of(Puzzles.read(puzzle)).orElseThrow())
        .toList();
  }

  @Test
  void excludesSeveralSetsOfThisReleaseOrTheLast(@TempDir Path folder) throws IOException {
    List<Long> old = fingerprints(Files.readString(OLD_SET));
    String overlapping =
        IntStream.range(1, 50)
            .mapToObj(seed -> SMALL_SET + seed)
            .filter(command -> !Collections.disjoint(fingerprints(Run.solve(command).out()), old))
            .findFirst()
            .orElseThrow();
    String first = Run.solve(overlapping).out();

    Path saved = Files.writeString(folder.resolve("first.jsonl"), first);
    assertThat(fingerprints(Run.solve(overlapping + " --exclude " + OLD_SET).out()))
        .hasSize(10)
        .doesNotContainAnyElementsOf(old);
    assertThat(
            fingerprints(
                Run.solve(overlapping + " --exclude " + saved + " --exclude " + OLD_SET).out()))
        .hasSize(10)
        .doesNotContainAnyElementsOf(old)
        .doesNotContainAnyElementsOf(fingerprints(first));
  }

  @Test
  void aFingerprintIsAllThatAnExcludedLineNeeds() {
    JsonNode first = Run.solve("generate --seed 5 --format json").json().get("fingerprint");
    Run run =
        Run.solve(
            "generate --seed 5 --format json --exclude -", "{\"fingerprint\": " + first + "}");
    assertThat(run.json().get("fingerprint")).isNotNull().isNotEqualTo(first);
  }

  @Test
  void excludesAPuzzleFile(@TempDir Path folder) throws IOException {
    String first = Run.solve("generate --seed 5").out();
    Path saved = Files.writeString(folder.resolve("first.yaml"), first);
    assertThat(Run.solve("generate --seed 5 --exclude " + saved).out())
        .isNotEmpty()
        .isNotEqualTo(first);
  }

  @Test
  void aJsonFileMayBeAPuzzleALineOrASet(@TempDir Path folder) throws IOException {
    JsonNode line = Run.solve("generate --seed 5 --format json").json();
    JsonNode puzzle = line.get("puzzle");
    for (String text :
        List.of(
            puzzle.toString(),
            puzzle.toPrettyString(),
            line.toPrettyString(),
            line + "\n" + line)) {
      Path saved = Files.writeString(folder.resolve("saved.json"), text);
      assertThat(
              Run.solve("generate --seed 5 --format json --exclude " + saved)
                  .json()
                  .get("fingerprint"))
          .isNotEqualTo(line.get("fingerprint"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cast: [a, b]                 | JSON
          {"id": 1}                    | needs a "puzzle"
          {"puzzle": {"cast": ["a"]}}  | no 'boat'
          """)
  void aFileThatIsNoSetCannotBeExcluded(String line, String problem) {
    Run run = Run.solve("generate --exclude -", "\n" + line);
    run.assertRefused("cannot exclude line 2");
    assertThat(run.err()).contains(problem);
  }

  @Test
  void oneLineSaysWhichLengthsWereNotFound() {
    Run run =
        Run.solve("generate --seed 1 --limit 6 --travellers 3 --crossings 3..99 --format json");
    assertThat(run.jsonLines()).hasSize(6);
    assertThat(run.err()).hasLineCount(1).contains("to 99 crossings", "took their share");
    assertThat(Run.solve("generate --seed 1 --limit 14 --format json").err()).isEmpty();
  }

  @Test
  void aBookletHasTheStatementsEasiestFirstAndThenTheKey() {
    String flags = "generate --seed 4 --limit 12 --unsolvable 25% --format ";
    List<JsonNode> lines = Run.solve(flags + "json").jsonLines();
    String[] halves = Run.solve(flags + "markdown").out().split("\n# Answer key\n", -1);
    String[] statements = halves[0].split("\n## ", -1);
    String[] answers = halves[1].split("\n## ", -1);
    assertThat(statements).hasSize(13).hasSameSizeAs(answers);
    assertThat(halves[0])
        .doesNotContain("->", "no solution")
        .contains("<w:br w:type=\"page\"/>")
        .endsWith("```{=latex}\n\\newpage\n```\n");

    List<Integer> ranks = new ArrayList<>();
    for (int number = 1; number <= 12; number++) {
      String id = answers[number].replaceAll("(?s)^Answer " + number + " \\(id 4-(\\d+).*", "$1");
      JsonNode line = lines.get(Integer.parseInt(id) - 1);
      assertThat(statements[number])
          .startsWith("Puzzle " + number + ": " + line.at("/puzzle/title").textValue())
          .contains(line.get("puzzle").findValuesAsText("reason"));
      if (line.has("solution")) {
        ranks.add(100 * line.get("tricks").intValue() + line.get("crossings").intValue());
        assertThat(answers[number])
            .containsSubsequence(line.get("solution").textValue().lines().toList());
      } else {
        assertThat(answers[number]).contains("no solution");
      }
    }
    assertThat(ranks).hasSize(9).isSorted();
  }

  @Test
  void aPackHasThePuzzlesOfTheBookletInTheSameOrder() {
    String flags = "generate --seed 4 --limit 4 --unsolvable 25% --format ";
    List<String> headings =
        Run.solve(flags + "markdown").lines().stream()
            .filter(line -> line.startsWith("## Answer"))
            .map(line -> line.substring("## ".length()))
            .toList();
    assertThat(headings).hasSize(4);
    assertThat(Run.solve(flags + "html").out()).containsSubsequence(headings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --travellers 3 --crossings 3 --tricks 4 | widen --tricks
          --travellers 2 --crossings 9 | found no good puzzle with 2 travellers
          --travellers 3 --crossings 500..999999 | 500 to 999999 crossings
          --crossings 0 | 0 crossings
          --travellers 100..200 | from 1 to 40 travellers
          --travellers 1..2 --unsolvable 100% | at least 10 states
          --travellers 1 --limit 5 --format json | found only 1 different puzzle
          """)
  void flagsThatCannotBeMetEndWithAReason(String flags, String reason) {
    Run run = Run.solve("generate --seed 1 " + flags);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(reason, "help: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --limit 2 | --format json
          --limit 100001 --format json | at most 100,000
          --limit 1001 --format html | at most 1,000
          --exclude - | it is empty
          --crossings 7-15 | --crossings 5..9
          --travellers 9..4 | --travellers 4..9
          --unsolvable 0.1 | --unsolvable 10%
          --unsolvable 101% | from 0% to 100%
          --exclude missing.jsonl | cannot read missing.jsonl
          --seed x | --seed 42
          """)
  void badFlagsAreRefused(String flags, String advice) {
    Run.solve("generate " + flags).assertRefused(advice);
  }
}
