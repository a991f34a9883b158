package solve.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.testing.Run;

/** The benchmark's puzzles and its judging of answers. Nothing here depends on speed. */
class BenchmarkTest {
  /** A shell script that stands in for solve. */
  private static Contender script(String script) {
    return new Contender("it", Readings.ofSolve(Readings.NUMBER), List.of("sh", "-c", script));
  }

  @Test
  void theScriptPassesItsLinter() throws Exception {
    Run.requireProgram("flake8");
    assertThat(Run.shell(Path.of("."), "flake8 --max-line-length 100 src/bench"))
        .isEqualTo(new Run(0, "", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "ladder, 7",
    "island, 5",
    "weights, 7",
    "chain, 7",
    "conflicts, 9",
    "couples, 4",
    "ferry, 6"
  })
  void clingoIsGivenTheSamePuzzleAsSolve(String family, int size) throws Exception {
    Run.requireProgram("python3");
    Run.requireProgram("clingo");
    Instance instance = new Instance(family, size);
    Contender clingo = Contenders.clingo(instance).orElseThrow();
    clingo.run(60);
    assertThat(Run.solve("- --format number", instance.text("solve")).out())
        .isEqualTo(clingo.answer() + "\n");
  }

  /** The known answers hold only while Python draws the same numbers for a seed. */
  @Test
  void theRandomFamiliesAreAlwaysTheSame() throws Exception {
    Run.requireProgram("python3");
    assertThat(new Instance("bridge", 6).text("solve")).contains("time: [21, 26, 5, 36, 42, 4]");
  }

  @ParameterizedTest
  @CsvSource({
    "echo 7, 7, true",
    "echo 9, 9, false",
    "exit 1, none, false",
    "exit 3, unknown, true",
    "echo 7; exit 4, failed, false"
  })
  void onlyAWrongAnswerOrAFailureIsAFault(String ours, String shown, boolean right)
      throws Exception {
    Row known = Row.of("row", () -> script(ours), () -> script("echo 1"), "7");
    Row raced = Row.versus("row", () -> script(ours), () -> Optional.of(script("echo 7")));
    for (Row row : List.of(known, raced)) {
      Row.Measured measured = row.measure();
      assertThat(measured.line()).startsWith("| row | " + shown + " | ");
      assertThat(measured.right()).isEqualTo(right);
    }
  }

  @Test
  void givingUpMissesATarget() throws Exception {
    Row row = Row.of("row", () -> script("exit 3"), () -> script("echo 1"), "7").atMost(1000);
    assertThat(row.measure().line()).endsWith("| without an answer | 1000×, **missed** |");
  }

  @Test
  void aCommandIsStoppedAtItsTimeout() throws Exception {
    Contender endless = script("sleep 600");
    endless.run(1);
    assertThat(endless.answer()).isEqualTo(Contender.UNKNOWN);
  }

  @Test
  void theSmallPuzzlesDifferAndCanBeRead() {
    List<String> lines = SmallPuzzles.lines(20).lines().toList();
    assertThat(lines).hasSize(20).doesNotHaveDuplicates();
    for (String line : lines) {
      String puzzle = line.substring(line.indexOf(':') + 2, line.length() - 1);
      assertThat(Run.solve("- --format number", puzzle).exit()).as(line).isBetween(0, 1);
    }
  }
}
