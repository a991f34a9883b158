package solve.launcher;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
          fake 'echo Unable to locate a Java Runtime. >&2; exit 1'        => fake/bin/java is a working Java
          fake 'echo java version \\"1.8.0\\" >&2; exit 1'                => is older
          cp -R "$PACKAGE" b:c; solve() { b:c/bin/solve "$@"; }                 => has a ':' in it
          cp -R "$PACKAGE" cut; : > cut/lib/solve.jar; PATH=$PWD/cut/bin:$PATH  => solve.jar is not damaged
          """)
  void aJavaThatCannotRunIsNotAnAnswer(String setUp, String reason) throws Exception {
    Run run = unpacked.shell(FAKE + setUp + "\nsolve monsters --format number");
    assertThat(run).extracting(Run::exit, Run::out).containsExactly(4, "");
    assertThat(run.err()).contains("solve: error: ", reason);
    assertThat(folder).isDirectoryNotContaining("glob:**/hs_err*");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "macOS does not enforce ulimit -v")
  void aLimitOnMemoryIsNamed() throws Exception {
    aJavaThatCannotRunIsNotAnAnswer("ulimit -v 2000000", "ulimit -v 2000000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_OPTS='-XX:MaxRAM=64g -Xshare:on' solve",
        "JAVA_OPTS=-Xmx40g solve",
        "cd /; bash solve",
        "exec <&-; solve",
        "cp -R \"$PACKAGE\" 'a b'; ln -s 'a b/bin/solve' link; XDG_CACHE_HOME=$PWD/'c d' ./link",
        "fake '\"$real\" \"$@\"; exit $?'; XDG_CACHE_HOME=/dev/null/none solve"
      })
  void runs(String start) throws Exception {
    assertThat(unpacked.shell(FAKE + start + " monsters --format number")).isEqualTo(NINE);
  }

  /** The pipe to {@code cat} closes only when Java has ended too, or else the test times out. */
  @ParameterizedTest
  @CsvSource({"TERM, 143", "HUP, 129", "INT, 130", "KILL, 137"})
  void aSignalToTheLauncherStopsJava(String signal, int code) throws Exception {
    unpacked.requireSignal(signal);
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

  /** With -Xshare:on, Java refuses to run unless it can use the archive. */
  @Test
  void launchersThatStartTogetherAllWorkAndAnUpgradeNeverRunsTheOldClasses() throws Exception {
    unpacked.shell("cp -R \"$PACKAGE\" upgraded");
    Path jar = folder.resolve("upgraded/lib/solve.jar");
    replaceInMainClass(jar, "--complete", "--previous");
    String together =
        """
        export XDG_CACHE_HOME=$PWD/upgraded/cache; cd upgraded; cp -p lib/solve.jar old.jar
        bin/solve --previous tig & bin/solve --previous tig; wait $!
        """;
    assertThat(unpacked.shell(together)).isEqualTo(new Run(0, "tigers\ntigers\n", ""));

    replaceInMainClass(jar, "--previous", "--upgraded");
    assertThat(jar).hasSize(Files.size(folder.resolve("upgraded/old.jar")));
    Run run =
        unpacked.shell(
            """
            export XDG_CACHE_HOME=$PWD/upgraded/cache; cd upgraded
            touch -r old.jar lib/solve.jar
            JAVA_OPTS=-Xshare:on bin/solve --upgraded tig
            find cache -name '*.jsa' -o -name 'scratch*' | grep -c .
            """);
    assertThat(run).isEqualTo(new Run(0, "tigers\n1\n", ""));
  }

  /** Changes a text in a class, and pads the jar with a comment to a round size. */
  private static void replaceInMainClass(Path jar, String oldText, String newText)
      throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      Path main = entries.getPath("solve/cli/Main.class");
      String bytes = Files.readString(main, ISO_8859_1);
      Files.writeString(main, bytes.replace(oldText, newText), ISO_8859_1);
    }
    // A zip file ends with a record of 22 bytes, the last two of which are its comment's length.
    byte[] zip = Files.readAllBytes(jar);
    int end = new String(zip, ISO_8859_1).lastIndexOf("PK\5\6") + 22;
    int size = (end / 30_000 + 1) * 30_000;
    ByteBuffer padded = ByteBuffer.wrap(Arrays.copyOf(zip, size)).order(LITTLE_ENDIAN);
    Files.write(jar, padded.putShort(end - 2, (short) (size - end)).array());
  }

  /** A class that is missing from the archive costs about ten times as much to load. */
  @ParameterizedTest
  @ValueSource(
      strings = {"monsters", "bridge --format json", "tigers --set n=4", "explain monsters"})
  void theArchiveHoldsEveryClassOfAShortRun(String arguments) throws Exception {
    assumeThat(Path.of("").toAbsolutePath().toString())
        .as("Java 17 archives no classes from a path that needs escaping in a URL")
        .matches("[\\w/.-]+");
    Run run = unpacked.shell("JAVA_OPTS=-Xlog:class+load solve " + arguments);
    assertThat(run.lines()).filteredOn(line -> line.contains(" solve.cli.Main ")).isNotEmpty();
    assertThat(run.lines()).filteredOn(line -> line.contains("solve.jar")).isEmpty();
  }

  @Test
  void behindAShimDeletingTheCacheRenewsTheArchive() throws Exception {
    String script =
        """
        fake 'case $* in *-Xshare:dump*) echo dumped >> dumps; exit 1 ;; *Launcher*) exit 100 ;; esac'
        rm -rf "$XDG_CACHE_HOME"; solve; solve; grep -c . dumps
        touch -t 200001010000 fake/bin/java; solve; grep -c . dumps
        rm -r "$XDG_CACHE_HOME/solve"; solve; grep -c . dumps
        """;
    assertThat(unpacked.shell(FAKE + script)).isEqualTo(new Run(0, "1\n2\n3\n", ""));
  }

  /** Bash, which is sh on macOS and RHEL, is the shell that warns of a missing locale. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "LC_ALL=C",
        "LANG=xx_XX.UTF-8",
        "LANG=C.UTF-8 LC_TIME=xx_XX",
        "LC_CTYPE=UTF-8"
      })
  void argumentsSurviveAnyLocaleQuietly(String settings) throws Exception {
    String script =
        """
        unset LANG "${!LC_@}"
        echo '{cast: [人, 狗], boat: {seats: 2}}' | env %s bash "$PACKAGE/bin/solve" - --rowers 人 --format number
        """;
    assertThat(unpacked.shell(script.formatted(settings))).isEqualTo(new Run(0, "1\n", ""));
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only the GNU C library reads LOCPATH")
  void keepsALocaleThatIsUtf8ButNotItsLanguage() throws Exception {
    String script =
        """
        mkdir locales; cp -R /usr/lib/locale/C.utf8 locales/es_ES.UTF-8
        unset "${!LC_@}"; export LOCPATH=$PWD/locales LANG=es_ES.UTF-8
        solve monsters 2>&1 > /dev/full
        fake 'echo "${LC_ALL:-$LANG}"; exit 100'; solve
        """;
    assumeThat(Path.of("/usr/lib/locale/C.utf8")).as("a locale to copy").exists();
    assertThat(unpacked.shell(FAKE + script).out())
        .endsWith("No space left on device\nes_ES.UTF-8\n");
  }

  @Test
  void aRelativeCacheFolderIsIgnored() throws Exception {
    Run run =
        unpacked.shell(
            "mkdir me; ln -s \"$XDG_CACHE_HOME\" me/.cache; HOME=$PWD/me XDG_CACHE_HOME=here solve"
                + " monsters --format number");
    assertThat(run).isEqualTo(NINE);
    assertThat(folder.resolve("here")).doesNotExist();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems have a different script(1)")
  void tellsJavaOfTheTerminal() throws Exception {
    Run.requireProgram("script");
    String show = FAKE + "fake 'echo \"$@\" \"columns=$COLUMNS;\"; exit 100'\n";
    assertThat(unpacked.shell(show + "script -qc 'stty cols 57; solve' /dev/null").out())
        .contains("columns=57;", "-Dsolve.terminals=out,err,in ");
    assertThat(unpacked.shell(show + "script -qc 'stty cols 57; : | solve | cat' /dev/null").out())
        .contains("-Dsolve.terminals=,err ")
        .doesNotContain("columns=57");
  }
}
