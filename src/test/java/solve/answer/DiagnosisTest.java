package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.budget.Budget;
import solve.puzzle.Puzzle;
import solve.testing.PlainSearch;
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
  void theRuleInTheWayIsNamedWithAStateThatItForbids() {
    assertThat(Run.solve(FAULTS + "no-prey-there.yaml").out())
        .contains("Rule 1 blocks the way", "breaks rule 1", "--seats 4");
    String second =
        "cast: [man, ox, hay, cat]\n"
            + "rowers: man\n"
            + "boat: {seats: 2}\n"
            + "rules: [{predator: ox, prey: hay, unless: man}, {never: cat, where: boat}]";
    assertThat(Run.solve("-", second).out()).contains("Rule 2 blocks the way");
  }

  @Test
  void theForbiddenCrossingLeavesAPositionThatCanBeReached() {
    Random random = new Random(19);
    int shown = 0;
    for (int round = 0; round < 600; round++) {
      String text = RandomPuzzle.text(random);
      Puzzle puzzle = read(text);
      if (new Solver(Budget.unlimited()).solve(puzzle) instanceof Outcome.Unsolvable none
          && new Diagnosis(none, null, Budget.unlimited()).blockage() != null) {
        Diagnosis.Blockage blockage = new Diagnosis(none, null, Budget.unlimited()).blockage();
        PlainSearch plain = new PlainSearch(puzzle);
        assertThat(plain.labels()).as(text).containsKey(blockage.position());
        assertThat(plain.moves(blockage.position()))
            .as(text)
            .noneMatch(move -> move.crossing().equals(blockage.crossing()));
        assertThat(blockage.reason())
            .as(text)
            .contains("rule " + (blockage.rule() > 0 ? blockage.rule() : ""));
        shown++;
      }
    }
    assertThat(shown).isGreaterThan(10);
  }

  @Test
  void noRuleIsBlamedForABoatThatIsTooSmallAnyway() {
    assertThat(Run.solve("tigers --seats 1").out()).doesNotContain("block");
  }

  @Test
  void theWorkIsBounded() throws IOException {
    Puzzle puzzle = read(Files.readString(Path.of(FAULTS, "slow-remedies.json")));
    Budget budget = Budget.unlimited();
    Diagnosis diagnosis =
        new Diagnosis((Outcome.Unsolvable) new Solver(budget).solve(puzzle), null, budget);
    assertThat(diagnosis.blockage()).isNotNull();
    diagnosis.remedies();
    assertThat(budget.workDone()).isLessThan(200_000_000);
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
