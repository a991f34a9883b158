package solve.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class ConsoleTest {
  /** A stream that refuses every byte, for the reason that the system would give. */
  private static OutputStream failing(String reason) {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        throw new IOException(reason);
      }
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          monsters                                  |            | 0
          monsters --capacity 5                     |            | 1
          monsters --capacity 5 --timeout 99        |            | 1
          monsters --capacity 5 --format number --stats |        | 1
          merchants --set n=4 --format lattice      |            | 1
          check monsters                            | ABC        | 1
          check monsters --format json --timeout 99 | ab         | 1
          tigers --all                              |            | 0
          sweep merchants --vary n=4..9             |            | 0
          sweep merchants --vary n=3..9 --max-states 2 |         | 3
          check monsters --batch                    | {}         | 2
          """)
  void aClosedPipeIsQuietAndKeepsAKnownAnswer(String command, @Nullable String input, int exit) {
    assertThat(Run.into(failing("Broken pipe"), command, input == null ? "" : input))
        .isEqualTo(new Run(exit, "", ""));
  }

  @Test
  void aClosedPipeHidesNeitherALimitNorALaterWrongPlan(@TempDir Path folder) throws IOException {
    assertThat(Run.into(failing("Broken pipe"), "monsters --max-states 2 --format json", "").exit())
        .isEqualTo(3);
    Path right = Files.writeString(folder.resolve("right"), Run.solve("monsters").out());
    assertThat(Run.into(failing("Broken pipe"), "check monsters " + right + " -", "ABC").exit())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"monsters", "monsters --timeout 99", "check monsters - pom.xml"})
  void aFullDiskIsAFault(String command) {
    Run run = Run.into(failing("No space left on device"), command, "");
    assertThat(run.exit()).isEqualTo(4);
    assertThat(run.err()).contains("No space left");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x202E, 0x2067, 0x200F, 0x061C, 0x9B, 0x1B})
  void noControlInAUsersTextReachesTheScreen(int control, @TempDir Path folder) throws IOException {
    String raw = Character.toString(control);
    String escaped = String.format("\\u%04x", control);
    String puzzle =
        """
        title: "t@"
        cast: {A: , b: {count: 2, plural: "bs@"}}
        boat: {seats: 2}
        rules: [{never: b = 2, where: boat, reason: "r@"}, {predator: A, prey: b, where: far, reason: "r@"}]
        """
            .replace("@", escaped);
    Path file =
        Files.writeString(folder.resolve("p.yaml"), puzzle + "# " + (control > 0xFF ? raw : ""));
    List<Run> runs =
        List.of(
            Run.onTerminal(80, file.toString(), ""),
            Run.onTerminal(80, "show " + file, ""),
            Run.onTerminal(80, "show " + file + " --seats 3", ""),
            Run.onTerminal(80, "check " + file, "2 b"),
            Run.onTerminal(80, "check " + file, "[[\"x" + escaped + "\"]]"),
            Run.onTerminal(80, "check " + file, "what" + raw),
            Run.onTerminal(80, "check " + file + " - no" + raw, ""),
            Run.onTerminal(80, "-", puzzle + "key" + raw + ": 1"),
            Run.onTerminal(80, "monsters --rowers x" + raw, ""),
            Run.onTerminal(80, "monsters --x" + raw, ""));
    assertThat(runs)
        .allSatisfy(run -> assertThat(run.out() + run.err()).isNotEmpty().doesNotContain(raw));
    assertThat(runs.get(0).out()).startsWith("t\uFFFD\n");
  }
}
