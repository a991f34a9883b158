package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;
import solve.testing.Unpacked;

class BatchIT {
  @ParameterizedTest
  @ValueSource(strings = {"256m", "32m"})
  void aLinePastTheLimitIsOneBadRequestInASmallHeap(String heap, @TempDir Path folder)
      throws Exception {
    Run run =
        new Unpacked(folder)
            .shell(
                "{ head -c 70000000 /dev/zero | tr '\\0' x; echo; echo '{\"plan\": \"ab\"}'; } |"
                    + " JAVA_OPTS=-Xmx"
                    + heap
                    + " solve check tigers --batch");
    assertThat(run.jsonLines())
        .extracting(line -> line.get("verdict").asText())
        .containsExactly("bad-request", "unfinished");
    assertThat(run.exit()).isEqualTo(2);
  }
}
