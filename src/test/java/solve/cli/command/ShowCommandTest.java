package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class ShowCommandTest {
  @Test
  void withNoFlagItPrintsTheFileAsWritten() throws IOException {
    assertThat(Run.solve("show bridge").out())
        .isEqualTo(Files.readString(Path.of("puzzles/bridge.yaml")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jealous-husbands | n=1 | --rowers -W1               | n=3
          jealous-husbands | n=1 | --rowers H1,W1             | n=2
          jealous-husbands | n=2 | --rowers -wife,+W1,+W2     | n=3
          jealous-husbands | n=2 | --rowers -W1,W2            | n=3
          monsters         | n=1 | --rowers -a                | n=3
          monsters         | n=1 | --weight big=n,small=2     | n=3
          monsters         | n=1 | --weight everyone=3        | n=3
          missionaries     | n=1 | --weight cannibal=0.25*n   | n=2
          """)
  void whatItWritesFollowsTheParams(String puzzle, String then, String flags, String now) {
    String file = Run.solve("show %s --set %s %s".formatted(puzzle, then, flags)).out();
    assertThat(Run.solve("graph - --format json --set " + now, file))
        .isEqualTo(Run.solve("graph %s --format json --set %s %s".formatted(puzzle, now, flags)))
        .extracting(Run::err)
        .isEqualTo("");
  }

  @Test
  void aChangeThatCannotFollowAParamNeverGivesAnotherPuzzle() {
    String oneHeavy = Run.solve("show monsters --set n=1 --weight A=4").out();
    Run.solve("- --set n=3", oneHeavy).assertRefused("'weight' lists 1");

    String listed = "params: {w: [1, 2]}\ncast: {p: {prefix: P, weight: w}}\nboat: {capacity: 9}\n";
    assertThat(Run.solve("show - --weight P1=5", listed).out())
        .contains("[5, 2]")
        .doesNotContain("params");
    Run.solve("show - --weight P1=5", listed + "cost: w(0)").assertRefused("follows");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "monsters --capacity 8",
        "monsters --rowers +b --weight big=3,3,4",
        "tigers --set n=4 --seats 3 --landing may-stay-aboard",
        "bridge --deadline 14",
        "cows --minimize crossings"
      })
  void withFlagsItPrintsThatVariant(String variant) {
    assertThat(Run.solve("- --format json --count", Run.solve("show " + variant).out()))
        .isEqualTo(Run.solve(variant + " --format json --count"));
  }
}
