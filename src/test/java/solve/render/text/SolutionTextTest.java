package solve.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import solve.read.puzzle.BuiltIns;
import solve.testing.Run;

class SolutionTextTest {
  static List<String> builtIns() throws IOException {
    return BuiltIns.names();
  }

  @ParameterizedTest
  @MethodSource("builtIns")
  void everyBuiltInFitsATerminalAndReadsBack(String puzzle) {
    Run run = Run.onTerminal(80, puzzle, "");
    assertThat(run.lines()).allMatch(line -> Columns.width(line) <= 80);
    assertThat(Run.solve("check " + puzzle, run.out()).out()).startsWith("Correct, and shortest");
    assertThat(Run.onTerminal(80, puzzle + " --capacity 0.5", "").lines())
        .allMatch(line -> Columns.width(line) <= 80);
  }

  @Test
  void aNarrowTableLosesNobody() {
    Function<Run, List<String>> words =
        run ->
            Stream.of(run.out().split("[\\s|]+|[-+]{3,}"))
                .filter(word -> !word.isEmpty())
                .sorted()
                .toList();
    Run narrow = Run.onTerminal(60, "family", "");
    assertThat(narrow.lines()).allMatch(line -> line.length() <= 60);
    assertThat(words.apply(narrow)).isEqualTo(words.apply(Run.solve("family")));
  }

  @Test
  void pipedTextDoesNotDependOnAWidth() {
    assertThat(Run.on("", Map.of("COLUMNS", "30"), new byte[0], "family"))
        .isEqualTo(Run.solve("family"));
  }

  @Test
  void theRulesStandAboveTheTable() {
    String text = Run.solve("wolf-goat-cabbage").out();
    assertThat(text.substring(0, text.indexOf("crossing")))
        .containsPattern("Rule 1: .*wolf.*goat.*farmer")
        .containsPattern("Rule 2: .*goat.*cabbage.*farmer");
    assertThat(Run.solve("treasure").out()).contains("his share").doesNotContain("value(");
  }

  @Test
  void namesAreShownAsTheyWereWritten() {
    String puzzle = "cast: [Ms Lee, Bob]\nboat: {seats: 2}\nplaces: [left bank, mid, right bank]";
    assertThat(Run.solve("-", puzzle).out())
        .contains("left bank -> right bank: Ms Lee, Bob")
        .doesNotContain("Ms-Lee", "-bank");
    assertThat(Run.solve("- --format moves", puzzle).out())
        .isEqualTo("left-bank -> right-bank: Ms-Lee Bob\n");
  }

  @Test
  void costsAndCountersHaveColumns() {
    assertThat(Run.solve("cows").out())
        .contains("| cost |", "| 50 ", "a cost of 50, the least cost possible");
    assertThat(Run.solve("day-and-night").lines())
        .filteredOn(line -> line.matches(" *\\d+\\. .*"))
        .extracting(line -> line.split("\\|", -1)[1].strip())
        .startsWith("1", "2", "3", "0", "1");
  }

  @ParameterizedTest
  @MethodSource("builtIns")
  void markdownReadsBack(String puzzle) {
    assertThat(Run.solve("check " + puzzle, Run.solve(puzzle + " --format markdown").out()).out())
        .startsWith("Correct, and shortest");
    String hopeless = puzzle + " --capacity 0.5";
    assertThat(
            Run.solve("check " + hopeless, Run.solve(hopeless + " --format markdown").out()).out())
        .startsWith("Correct");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {places: [a, b, c], routes: [a, b]}                  | Routes: a - b
          {places: [a, b, c]}                                  | Places: a, b, c
          {start: {far: B}}                                    | Start: A at near; B at far
          {until: A at far}                                    | Until: A at far
          {until: A at far, goal: {far: everyone}}             | Goal: A B at far
          {cost: 2, minimize: crossings}                       | Minimize: crossings
          {counters: {c: {each: A, start: 1, next: c, max: 2}}} | Counters: c for each of A, from 0 to 2, starts at 1, becomes c
          """)
  void theHeadingHasAllThatDiffersFromTheDefaults(String keys, String fact) {
    String file = "{cast: [A, B], boat: {seats: 2}, " + keys.substring(1);
    assertThat(Run.solve("-", file).out().replaceAll(" +", " ").lines()).contains(fact);
    assertThat(Run.solve("-", Run.PAIR).out()).doesNotContain(fact.split(" ", -1)[0]);
  }

  @ParameterizedTest
  @CsvSource({"1, self, nobody, A", "2, 1 + self, 0, A = 2; B = 1"})
  void aColumnSaysWhoHasWhatOfACounter(int max, String next, String atFirst, String then) {
    String counter = "counters: {c: {each: everyone, next: %s, max: %d}}".formatted(next, max);
    assertThat(Run.solve("-", Run.PAIR + "goal: {far: A, near: B}\n" + counter).lines())
        .filteredOn(line -> line.contains(" | "))
        .extracting(line -> line.split("\\|", -1)[1].strip())
        .containsExactly("c", atFirst, then);
  }

  @ParameterizedTest
  @CsvSource({
    "monarch, monarchs", "patriarch, patriarchs", "witch, witches", "ostrich, ostriches",
    "leaf, leaves", "grandchild, grandchildren", "specimen, specimens", "talisman, talismans"
  })
  void pluralsAreEnglish(String one, String several) {
    assertThat(Run.solve("-", "cast: {" + one + ": {count: 2}}\nboat: {seats: 2}").out())
        .contains("-> 2 " + several + " ");
  }

  @Test
  void crowdsHaveThePluralsOfTheStatement() {
    String puzzle = "cast: {wolf: {count: 3}}\nboat: {seats: 3}";
    for (String command : List.of("-", "- --format markdown", "describe -")) {
      assertThat(Run.solve(command, puzzle).out()).contains("3 wolves").doesNotContain("3 wolf");
    }
  }

  @Test
  void flagsThatChangedThePuzzleAreNamed() {
    for (String command : List.of("tigers", "graph tigers")) {
      assertThat(Run.solve(command + " --capacity 3").out())
          .containsPattern("hanged by:? --capacity 3");
      assertThat(Run.solve(command).out()).doesNotContain("hanged by");
    }
  }
}
