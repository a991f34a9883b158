package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.budget.Budget;
import solve.render.text.Report;
import solve.render.text.WhyNotText;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class DiagnosisTest {
  private static final String FAULTS = "src/test/resources/faults/";
  private static final Pattern REMEDY =
      Pattern.compile("(?m)^  (--\\S+ \\S+(?: --\\S+ \\S+)?) +(\\d+) crossing");

  /** Types each remedy after the command, or in place of a flag that can be given only once. */
  private static int typeEachRemedy(String command, String input) {
    List<MatchResult> remedies = REMEDY.matcher(Run.solve(command, input).out()).results().toList();
    for (MatchResult remedy : remedies) {
      String kept = command;
      for (String flag : List.of("--capacity", "--seats", "--deadline", "--landing")) {
        kept =
            remedy.group(1).contains(flag)
                ? kept.replaceFirst(" " + flag + " (?!min)\\S+", "")
                : kept;
      }
      Run changed = Run.solve(kept + " " + remedy.group(1) + " --format json", input);
      assertThat(changed.out())
          .as("%s %s\n%s%s", kept, remedy.group(1), input, changed.err())
          .contains("\"crossings\":" + remedy.group(2) + ",");
    }
    return remedies.size();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "monsters --capacity 5",
        "monsters --rowers ABC",
        "monsters --capacity 5 --seats 1",
        "monsters --seats 1 --capacity min",
        "bridge --deadline 14",
        "bridge --deadline 7 --capacity min",
        "merchants --set n=4",
        "tigers --seats 1",
        FAULTS + "min-remedy.yaml --capacity min"
      })
  void everyRemedyWorksWhenTyped(String command) {
    assertThat(typeEachRemedy(command, "")).isPositive();
  }

  @Test
  void soDoThoseOfRandomPuzzles() {
    Random random = new Random(6);
    List<String> flags =
        List.of("", " --capacity min", " --seats 1", " --capacity 1", " --seats min");
    int typed = 0;
    for (int round = 0; round < 500; round++) {
      typed += typeEachRemedy("-" + flags.get(round % flags.size()), RandomPuzzle.text(random));
    }
    assertThat(typed).isGreaterThan(100);
  }

  @Test
  void aBoatThatNoRowerCanReachIsMovedInTheFile() throws IOException {
    assertThat(Run.solve(FAULTS + "boat-left-behind.yaml").out())
        .contains("where no rower is", "boat: {start: far}  2 crossings")
        .doesNotContain("--rowers");
    String moved =
        Files.readString(Path.of(FAULTS, "boat-left-behind.yaml"))
            .replace("seats: 2", "seats: 2, start: far");
    assertThat(Run.solve("- --format number", moved).out()).isEqualTo("2\n");
  }

  @Test
  void theBottleneckSaysWhatStopsEachLoad() {
    assertThat(Run.solve("missionaries --set n=4").out().replaceAll(" +", " "))
        .contains(
            "The furthest anyone gets, after 5 crossings, leaves 4 travellers short",
            "1 cannibal: breaks rule 1, since 2 missionaries are outnumbered on the near bank",
            "2 missionaries: only undoes the last crossing",
            "1 missionary, 1 cannibal: is allowed, but leads to nothing better");
  }

  @Test
  void ofThousandsOfLoadsTheSmallestAreExplained() {
    assertThat(Run.solve(FAULTS + "slow-remedies.json").out().replaceAll(" +", " "))
        .contains(
            "farmer i2 i3: breaks rule 3", "any other: is not listed, since there are too many");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          routes: [[near, isle]]                                 | Ida cannot get from the near bank to the far bank
          {routes: [[near, far]], start: {isle: Jon}}            | Jon cannot get from the isle to the far bank
          {routes: [[isle, far]], start: {isle: everyone}}       | the boat cannot get from the near bank to the isle
          rules: [{never: Ida and Jon, where: far}]              | the goal itself is unsafe
          rules: [{never: Ida and Jon, where: near}]             | the start is unsafe
          {goal: {near: everyone}, until: Ida at far}            | the start, which does not meet the goal's condition
          until: everyone at far = 3                             | none meets the goal
          """)
  void aPlainCauseIsNamed(String more, String cause) {
    String keys = more.replaceAll("^\\{(.*)}$", "$1");
    Run run =
        Run.solve(
            "-",
            "{cast: [Ida, Jon], places: [near, isle, far], boat: {seats: 2, start: near}, %s}"
                .formatted(keys));
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    assertThat(run.out()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource({"slow-remedies.json, 250000000", "unsafe-goal.yaml, 0"})
  void theWorkIsBounded(String file, long most) throws IOException {
    Budget budget = Budget.unlimited();
    Outcome none = new Solver(budget).solve(read(Files.readString(Path.of(FAULTS, file))));
    long answer = budget.workDone();
    StringWriter text = new StringWriter();
    WhyNotText.print(
        (Outcome.Unsolvable) none, null, budget, Report.markdown(new PrintWriter(text)));
    assertThat(text.toString()).contains("No solution");
    assertThat(budget.workDone() - answer).isLessThanOrEqualTo(most);
  }

  @Test
  void statisticsCoverEverySearchForTheLeastCapacity() {
    ToLongFunction<String> states =
        flags ->
            Long.parseLong(
                Run.solve("monsters --stats --format number " + flags)
                    .err()
                    .replaceAll("(?s).*states: (\\d+).*", "$1"));
    assertThat(states.applyAsLong("--capacity min"))
        .isGreaterThan(states.applyAsLong("--capacity 6") + states.applyAsLong("--capacity 5"));
  }
}
