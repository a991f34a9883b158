package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class SolveCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          monstres                                   | did you mean 'monsters'
          chek monsters                              | solve check
          monsters check                             | The command comes first
          monsters --capcity 3                       | did you mean '--capacity'
          monsters --vary n=1..2                     | belongs to 'solve sweep'
          monsters --capacity                        | needs a value
          monsters --capacity 3 --capacity 4         | given twice
          monsters --stats --stats                   | given twice
          monsters --capacity 1,5                    | 1.5
          monsters --capacity -1                     | negative
          monsters --seats 2.5                       | whole
          monsters --rowers ABZ                      | unknown name
          monsters --rowers A,,B                     | missing
          family --set n=1                           | no params
          merchants --set m=1                        | unknown param
          merchants --set n                          | no '='
          merchants --set n=1,2                      | needs a number
          merchants --set n=1 --set n=2              | given twice
          monsters --minimize time                   | nobody has a 'time'
          monsters --deadline 3                      | minimize: time
          bridge --minimize crossings --deadline 20  | minimize: time
          monsters --landing stay                    | may-stay-aboard
          monsters --format jsn                      | did you mean 'json'
          monsters --max-states 0                    | above 0
          monsters --timeout soon                    | above 0
          monsters --count --all                     | does not go with
          monsters --count --format moves            | does not go with
          monsters --all --format svg                | cannot list
          monsters --format lattice                  | two crowds
          check monsters --capacity min              | needs a number
          check - -                                  | both
          list monsters                              | unexpected word
          show                                       | no puzzle
          src                                        | cannot read
          @pom.xml                                   | no built-in puzzle or file
          graph island --format table                | two places
          src/test/resources/cases/no-rules.yaml --weight P1=2 | nothing in this puzzle reads weights
          """)
  void badUsageIsRefusedWithItsCause(String command, String cause) {
    Run.solve(command).assertRefused(cause);
  }

  @ParameterizedTest
  @CsvSource({"monsters, 2", "tigers, 32", "jealous-husbands, 486", "merchants, 4", "bridge, 2"})
  void listsEveryShortestSolutionOnce(String puzzle, int count) {
    for (String format : List.of("moves", "vectors", "text")) {
      assertThat(Run.solve(puzzle + " --all --format " + format).out().strip().split("\n\n"))
          .hasSize(count)
          .doesNotHaveDuplicates();
    }
    assertThat(Run.solve(puzzle + " --all --format json").jsonLines()).hasSize(count);
  }

  @Test
  void theFirstOfTrillionsNeedsNoOthers() {
    Run run = Run.solve("jealous-husbands --set n=40 --capacity 4 --limit 3 --format json");
    assertThat(run.jsonLines()).hasSize(3).doesNotHaveDuplicates();
    assertThat(run.err()).isEmpty();
  }

  @Test
  void longListingsAreAnnounced() {
    Run run = Run.solve("dogs --all --format json");
    assertThat(run.err()).contains("13824 shortest solutions");
    assertThat(run.lines()).hasSize(13824);
  }

  @ParameterizedTest
  @CsvSource({
    "monsters, 6",
    "missionaries --set n=6, 4",
    "soldiers, 1",
    "missionaries --set n=0, 0",
    "soldiers --weight soldier=1.25, 1.25"
  })
  void findsTheExactLeastCapacity(String command, String capacity) {
    assertThat(Run.solve(command + " --capacity min --format json").json().get("capacity").asText())
        .isEqualTo(capacity);
    String text = Run.solve(command + " --capacity min").out();
    assertThat(text).endsWith("The least capacity that works is " + capacity + ".\n");
    assertThat(Run.solve("check " + command + " --capacity " + capacity, text).out())
        .startsWith("Correct, and shortest");
  }

  @Test
  void noCapacityMayDo() {
    assertThat(Run.solve("monsters --seats 1 --capacity min --format json"))
        .isEqualTo(new Run(1, "{\"status\":\"unsolvable\"}\n", ""));
  }

  @Test
  void saysWhatWasProven() {
    assertThat(Run.solve("missionaries --set extra=-1").out())
        .contains("start is unsafe", "2 missionaries are outnumbered", "rule 1");
    assertThat(Run.solve("monsters --capacity 1").out()).contains("nobody can move");
    int states =
        Run.solve("graph jealous-husbands --set n=4 --format json").json().get("states").size();
    assertThat(Run.solve("jealous-husbands --set n=4").out())
        .contains("all " + states + " reachable states", "furthest");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "monsters --max-states 5",
        "bridge --max-states 5",
        "missionaries --set n=1000000000 --capacity 4 --timeout 0.05",
        "monsters --capacity min --max-states 5"
      })
  void givingUpIsNotNoSolution(String command) {
    Run run = Run.solve(command);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).doesNotContain("Solved", "No solution");
    assertThat(run.err()).contains("unknown");
    assertThat(Run.solve(command + " --format number").out()).isEmpty();
    assertThat(Run.solve(command + " --format json").json().get("status").asText())
        .isEqualTo("limit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--max-states 100",
        "--search explicit --max-states 100",
        "--search explicit --timeout 0.05"
      })
  void limitsHoldWhileLoadsAreListed(String limit) {
    String weights = IntStream.rangeClosed(1, 60).boxed().toList().toString();
    String puzzle =
        "cast: {p: {prefix: P, weight: "
            + weights
            + "}}\nboat: {capacity: 900}\nrules: {never: weight(everyone), where: boat}";
    assertThat(Run.solve("- " + limit, puzzle).exit()).isEqualTo(3);
  }

  @Test
  void totalTimesNeverWrapAround() {
    Run.solve("-", "cast: {a: {count: 10, time: 999999999999.999999}}\nboat: {seats: 2}")
        .assertRefused("overflow");
  }

  @Test
  void wideScriptsStayAligned() {
    List<String> rows =
        Run.solve("src/test/resources/cases/chinese.yaml").lines().stream()
            .filter(line -> line.contains("|"))
            .toList();
    assertThat(rows)
        .hasSize(9)
        .extracting(row -> row.replaceAll("\\p{IsHan}", "__").lastIndexOf('|'))
        .containsOnly(rows.get(0).replaceAll("\\p{IsHan}", "__").lastIndexOf('|'));
  }

  @Test
  void longRunsOfNamesAreShortenedAndReadBack() {
    String text = Run.solve("jealous-husbands --set n=30 --capacity 20").out();
    assertThat(text).contains("H1..H30 W1..W30").containsPattern("-> \\w+\\.\\.");
    assertThat(Run.solve("check jealous-husbands --set n=30 --capacity 20", text).out())
        .contains("shortest");
  }

  @Test
  void colourIsOnlyForATerminalThatWantsIt() {
    byte[] none = {};
    String coloured = Run.on("out", Map.of("COLUMNS", "200"), none, "monsters").out();
    assertThat(coloured).contains("\033[");
    assertThat(coloured.replaceAll("\033\\[[\\d;]+m", ""))
        .isEqualTo(Run.solve("monsters").out())
        .isEqualTo(
            Run.on("out", Map.of("NO_COLOR", "1", "COLUMNS", "200"), none, "monsters").out());
    assertThat(Run.solve("-", Run.PAIR + "title: \"\\e[2J\"").out()).doesNotContain("\033");
  }

  @Test
  void statisticsGoToStandardError() {
    Run run = Run.solve("monsters --stats");
    assertThat(run.out()).isEqualTo(Run.solve("monsters").out());
    assertThat(run.err()).containsPattern("states: \\d+");
  }
}
