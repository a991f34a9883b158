package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class ShowCommandTest {
  @Test
  void withNoFlagItPrintsTheFileAsWritten() throws IOException {
    assertThat(Run.solve("show bridge").out())
        .isEqualTo(Files.readString(Path.of("puzzles/bridge.yaml")));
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
