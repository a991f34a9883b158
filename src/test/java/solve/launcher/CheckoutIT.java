package solve.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solve.testing.Run;

/** The launcher in a fresh copy of the sources. */
class CheckoutIT {
  @TempDir Path folder;

  private Run inCopy(String script) throws IOException, InterruptedException {
    String project = Path.of("").toAbsolutePath().toString();
    return Run.shell(
        folder,
        "[ -d 'my copy' ] || { mkdir 'my copy' && (cd '"
            + project
            + "' && cp -R pom.xml solve src puzzles \"$OLDPWD/my copy\") && ln -s 'my copy/solve'"
            + " link; }\n"
            + script);
  }

  @Test
  void buildsOnceForTwoAtOnceAndAgainOnlyAfterAChange() throws Exception {
    // An unpacked archive or a wrong clock can date a source in the future.
    inCopy("touch -t 209901010000 my*/pom.xml");
    Run first = inCopy("./link monsters --format number & ./link tigers --format number; wait");
    assertThat(first.lines()).as(first.err()).containsExactlyInAnyOrder("9", "13");
    assertThat(first.err()).containsOnlyOnce("building");
    assertThat(inCopy("./link monsters --format number")).isEqualTo(new Run(0, "9\n", ""));

    // The lock is one that a killed launcher left behind.
    Run changed =
        inCopy(
            "cd my*; ln -s 999999999 target/launcher/lock; echo Changed >>"
                + " src/main/resources/solve/cli/list.txt; ./solve list --help");
    assertThat(changed.out()).startsWith("Examples:").endsWith("Changed\n");
  }

  @Test
  void saysWhenMavenIsMissing() throws Exception {
    Run run =
        inCopy(
            "mkdir path; for tool in java sed head ln rm mkdir readlink; do ln -s \"$(command -v"
                + " $tool)\" path; done; PATH=$PWD/path ./link list; code=$?; rm -r path; exit"
                + " $code");
    assertThat(run).extracting(Run::exit, Run::out).containsExactly(4, "");
    assertThat(run.err()).contains("Maven is needed").hasLineCount(1);
  }
}
