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
            + "' && cp -R .gitattributes .mvn *.md docs pom.xml solve src puzzles \"$OLDPWD/my"
            + " copy\") && ln -s 'my copy/solve' link; }\n"
            + script);
  }

  @Test
  void twoLaunchersCanBuildAtOnceAndOnlyAChangeBuildsAgain() throws Exception {
    // An unpacked archive or a wrong clock can date a source in the future.
    inCopy("touch -t 209901010000 my*/pom.xml");
    Run first = inCopy("./link monsters --format number & ./link tigers --format number; wait");
    assertThat(first.lines()).as(first.err()).containsExactlyInAnyOrder("9", "13");
    assertThat(first.err()).contains("building");
    assertThat(inCopy("./link monsters --format number")).isEqualTo(new Run(0, "9\n", ""));

    Run changed =
        inCopy(
            "cd my*; echo '<!-- Changed -->' >>"
                + " src/main/resources/solve/render/picture/page.html; ./solve monsters --format"
                + " html");
    assertThat(changed.out()).startsWith("<!DOCTYPE").endsWith("<!-- Changed -->\n");
  }

  /** The second build differs in its folder, dates, time zone, umask and Git's line ends. */
  @Test
  void twoBuildsOfOneCommitAreTheSameBytes() throws Exception {
    Run.requireProgram("git");
    Run run =
        inCopy(
            """
            set -e
            build() { (cd "$1" && mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package assembly:single >&2); }
            (cd my* && git init -q && git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm All)
            git clone -q my* one && build one
            umask 077; export TZ=Asia/Tokyo
            git clone -q -c core.autocrlf=true my* two && build two
            cmp one/target/solve-*.tar.gz two/target/solve-*.tar.gz
            tar -xzf two/target/solve-*.tar.gz
            XDG_CACHE_HOME=/dev/null/none solve-*/bin/solve monsters --format number
            """);
    assertThat(run.out()).as(run.err()).isEqualTo("9\n");
  }

  @Test
  void saysWhenMavenIsMissing() throws Exception {
    Run run =
        inCopy(
            "mkdir path; for tool in java sed head rm mktemp mkdir readlink; do ln -s \"$(command"
                + " -v $tool)\" path; done; PATH=$PWD/path ./link list; code=$?; rm -r path; exit"
                + " $code");
    assertThat(run).extracting(Run::exit, Run::out).containsExactly(4, "");
    assertThat(run.err()).contains("Maven is needed").hasLineCount(1);
  }
}
