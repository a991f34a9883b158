package solve.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;
import solve.testing.Unpacked;

/** The package's launcher in awkward places: a Java that fails, signals, and its class archive. */
class LauncherIT {
  private static final Run NINE = new Run(0, "9\n", "");

  /**
   * {@code fake TEXT} makes JAVA_HOME a Java that runs that text, in which $real is the real one.
   */
  private static final String FAKE =
      """
      export real=$(command -v java)
      fake() {
        export JAVA_HOME=$PWD/fake XDG_CACHE_HOME=$PWD/fake/cache
        mkdir -p fake/bin; printf '#!/bin/sh\\n%s\\n' "$1" > fake/bin/java; chmod +x fake/bin/java
      }
      """;

  @TempDir static Path folder;
  private static Unpacked unpacked;

  @BeforeAll
  static void unpack() throws Exception {
    unpacked = new Unpacked(folder);
    assertThat(unpacked.shell("solve monsters --format number")).isEqualTo(NINE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          export JAVA_OPTS=-Xmx20gb                                       => JAVA_OPTS (-Xmx20gb)
          export JAVA_OPTS=-version                                       => JAVA_OPTS (-version)
          export JAVA_TOOL_OPTIONS=-Xnone                                 => JAVA_TOOL_OPTIONS (-Xnone)
          ulimit -v 2000000                                               => ulimit -v 2000000
          fake 'echo Unable to locate a Java Runtime. >&2; exit 1'        => fake/bin/java is a working Java
          fake 'echo java version \\"1.8.0\\" >&2; exit 1'                => is older
          cp -R a*/* b:c; solve() { b:c/bin/solve "$@"; }                 => has a ':' in it
          cp -R a*/* cut; : > cut/lib/solve.jar; PATH=$PWD/cut/bin:$PATH  => solve.jar is whole
          """)
  void aJavaThatCannotRunIsNotAnAnswer(String setUp, String reason) throws Exception {
    Run run = unpacked.shell(FAKE + setUp + "\nsolve monsters --format number");
    assertThat(run).extracting(Run::exit, Run::out).containsExactly(4, "");
    assertThat(run.err()).contains("solve: error: ", reason);
    assertThat(folder).isDirectoryNotContaining("glob:**/hs_err*");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_OPTS='-XX:MaxRAM=64g -Xshare:on' solve",
        "JAVA_OPTS=-Xmx40g solve",
        "cd /; bash solve",
        "exec <&-; solve",
        "fake '\"$real\" \"$@\"; exit $?'; solve"
      })
  void runs(String start) throws Exception {
    assertThat(unpacked.shell(FAKE + start + " monsters --format number")).isEqualTo(NINE);
  }

  /** The pipe to {@code cat} closes only when Java has ended too, or else the test times out. */
  @ParameterizedTest
  @CsvSource({"TERM, 143", "HUP, 129", "INT, 130", "KILL, 137"})
  void aSignalToTheLauncherStopsJava(String signal, int code) throws Exception {
    Run run =
        unpacked.shell(
            """
            rm -f rows; set -m
            solve sweep merchants --vary n=1..999999 --seats 4 --format csv > >(cat > rows; echo closed >> rows) &
            until [ -s rows ]; do sleep 0.1; done
            kill -%s $!; wait $!; echo $?
            until grep -q closed rows; do sleep 0.1; done
            """
                .formatted(signal));
    assertThat(run.out()).isEqualTo(code + "\n");
  }

  @Test
  void aDeletedArchiveIsMadeAgainDespiteAStaleLockAndNoLinks() throws Exception {
    Run run =
        unpacked.shell(
            """
            work=$(dirname "$(find "$PWD/cache" -name classes.jsa)")
            rm "$work/classes.jsa"; ln -s $$ "$work/lock"
            mkdir nolinks; ln -s "$(type -P false)" nolinks/ln
            PATH=$PWD/nolinks:$PATH solve monsters --format number && ls -s "$work" | grep -v '^ *0 '
            """);
    assertThat(run.out()).startsWith("9\n").contains("classes.jsa").doesNotContain("lock");
  }

  @Test
  void aRelativeCacheFolderIsIgnored() throws Exception {
    Run run =
        unpacked.shell(
            "mkdir me; ln -s ../cache me/.cache; HOME=$PWD/me XDG_CACHE_HOME=here solve monsters"
                + " --format number");
    assertThat(run).isEqualTo(NINE);
    assertThat(folder.resolve("here")).doesNotExist();
  }

  @Test
  void tellsJavaOfTheTerminal() throws Exception {
    Run.requireProgram("script");
    String show = FAKE + "fake 'echo \"$@\"; exit 100'\n";
    assertThat(unpacked.shell(show + "script -qc 'stty cols 57; solve' /dev/null").out())
        .contains("-Dsolve.columns=57 ", "-Dsolve.terminals=out,err,in ");
    assertThat(unpacked.shell(show + "script -qc 'stty cols 57; : | solve | cat' /dev/null").out())
        .contains("-Dsolve.terminals=,err ")
        .doesNotContain("columns");
  }
}
