package solve.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

/** The unpacked package, as real processes: streams, signals, locales and exit codes. */
class PackageIT {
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
          solve monsters --format moves | grep -c .                      => 0 => 9            => ~~
          solve --version                                                => 0 => solve 3.     => ~~
          solve monsters --rowers ABC                                    => 1 => No solution  => ~~
          solve                                                          => 2 => ~~           => Examples:
          solve monsters --max-states 2                                  => 3 => Unknown      => --max-states
          JAVA_OPTS=-Xmx48m solve missionaries --set n=999999999 --seats 4 => 3 => Unknown    => JAVA_OPTS=-Xmx
          set -o pipefail; solve jealous-husbands --set n=30 --seats 4 --all 2>/dev/null | head -1 => 0 => ealous => ~~
          set -o pipefail; solve sweep merchants --vary n=1..999999 | head -1 => 0 => shortest => ~~
          set -o pipefail; solve monsters --capacity 5 | true            => 1 => ~~           => ~~
          set -o pipefail; solve monsters | true                         => 0 => ~~           => ~~
          set -o pipefail; echo 'Ab' | solve check monsters | true       => 1 => ~~           => ~~
          java -jar "$PACKAGE/lib/solve.jar" monsters --rowers ABC             => 1 => No solution  => ~~
          echo '{cast: [人, 狗], boat: {seats: 2}}' | LC_ALL=C solve - --rowers 人 => 0 => 人 狗 => ~~
          mkdir own && cd own && touch monsters && solve monsters        => 0 => 9 crossings => ./monsters
          java -jar "$PACKAGE/lib/solve.jar" list                              => 0 => tigers => ~~
          java -jar "$PACKAGE/lib/solve.jar" tigers --format number            => 0 => 13           => ~~
          XDG_CACHE_HOME=/dev/null/none solve tigers --format number     => 0 => 13           => ~~
          unset JAVA_HOME; PATH=/nowhere "$PACKAGE/bin/solve" list             => 4 => ~~           => Java is needed
          """)
  void behavesAsAProcess(String script, int exit, String out, String err) throws Exception {
    Run run = unpacked.shell(script);
    assertThat(run.exit()).as(run.toString()).isEqualTo(exit);
    assertThat(run.out()).contains(out).matches(text -> text.isEmpty() == out.isEmpty());
    assertThat(run.err())
        .contains(err)
        .matches(text -> text.isEmpty() == err.isEmpty())
        .doesNotContain("\tat ");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux has /dev/full")
  void aFullDiskIsAFault() throws Exception {
    Run run = unpacked.shell("solve monsters > /dev/full");
    assertThat(run.exit()).isEqualTo(4);
    assertThat(run.err()).contains("could not be written").hasLineCount(1);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux translates the system's messages")
  void aClosedPipeIsQuietInAnyLanguage() throws Exception {
    Run run =
        unpacked.shell(
            """
            export LC_ALL=C.UTF-8 LANGUAGE=es
            java -jar "$PACKAGE/lib/solve.jar" monsters > /dev/full; echo $?
            java -jar "$PACKAGE/lib/solve.jar" sweep merchants --vary n=1..999999 | true; echo "${PIPESTATUS[0]}"
            """);
    assertThat(run.out()).isEqualTo("4\n0\n");
    assertThat(run.err()).hasLineCount(1);
    assumeThat(run.err()).as("the C library has messages in Spanish").contains("espacio");
  }

  @Test
  void aSlowSearchSaysSoOnceWhenThereIsNoTerminal() throws Exception {
    Run run =
        unpacked.shell(
            """
            solve missionaries --set n=999999999 --seats 400 --search explicit 2> slow &
            until [ -s slow ]; do sleep 0.1; done; sleep 0.5; kill $!; wait; cat slow
            """);
    assertThat(run.lines())
        .containsExactly(
            "solve: still searching after 10 s; --timeout SECONDS stops it after that long, with"
                + " the best plan so far");
  }

  @Test
  void carriesTheLicenceOfEachLibraryInTheJar() throws Exception {
    Matcher bundled =
        Pattern.compile("<artifactId>(.*)</artifactId>\\s*<version>.*</version>\\s*</dependency>")
            .matcher(Files.readString(Path.of("pom.xml")).split("<build>", 2)[0]);
    assertThat(bundled.results().map(library -> "`" + library.group(1) + "`"))
        .hasSizeGreaterThan(3)
        .allMatch(unpacked.shell("cat \"$PACKAGE/licenses/README.md\"").out()::contains);
    assertThat(unpacked.shell("cd \"$PACKAGE/licenses\" && find . -type f -size +0").out())
        .contains(
            "Apache-2.0.txt",
            "jackson-core/META-INF/NOTICE",
            "jackson-core/META-INF/FastDoubleParser-LICENSE",
            "commons-io/META-INF/NOTICE.txt");
  }

  @Test
  void addingABuiltInTakesOneFile() throws Exception {
    Run run =
        unpacked.shell(
            """
            cp -R "$PACKAGE" zoo && cp zoo/puzzles/tigers.yaml zoo/puzzles/zoo.yaml
            export XDG_CACHE_HOME=/dev/null/none
            zoo/bin/solve zoo --format number && zoo/bin/solve list | tail -1
            """);
    assertThat(run.out()).matches("13\nzoo +Tigresses and cubs \\(n=3\\)\n");
  }

  @Test
  void aBatchRunsInConstantMemory() throws Exception {
    Run run =
        unpacked.shell(
            """
            seq 100000 | sed 's/.*/{"id": &, "plan": "ab; a", "capacity": 6.&}/; 20000,$s/6\\..*}/6}/' |
              JAVA_OPTS=-Xmx96m solve check monsters --batch | grep -c '"unfinished"'
            """);
    assertThat(run).isEqualTo(new Run(0, "100000\n", ""));
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems have a different script(1)")
  void aTerminalGetsColourAndProgressAndCtrlCStopsTheSearch() throws Exception {
    Run.requireProgram("script");
    unpacked.requireSignal("INT");
    assertThat(unpacked.shell("script -qc 'solve monsters' /dev/null").out()).contains("\033[");
    Run run =
        unpacked.shell(
            """
            : > screen
            { until grep -q states/s screen; do sleep 0.1; done; printf '\\003'; } |
              script -qefc 'solve missionaries --set n=999999999 --seats 40 --timeout 60' /dev/null > screen
            echo "exit $?"; cat screen
            """);
    assertThat(run.out())
        .startsWith("exit 130")
        .containsPattern("depth [\\d,]+, [\\d,]+ states, [\\d,]+ states/s");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems have a different script(1)")
  void aSweepIntoAFileKeepsItsProgressOnTheScreen() throws Exception {
    Run.requireProgram("script");
    unpacked.requireSignal("INT");
    Run run =
        unpacked.shell(
            """
            : > screen
            { until [ "$(grep -o cell screen | wc -l)" -ge 3 ]; do sleep 0.1; done; printf '\\003'; } |
              script -qefc 'solve sweep merchants --vary n=1..999999 --seats 4 --format csv > rows' /dev/null > screen
            cat screen
            """);
    assertThat(run.out()).containsPattern("cell \\d+ of 999999").doesNotContain("\033[K\r\033[K");
  }

  @ParameterizedTest
  @CsvSource({
    "solve mo, monkeys monsters",
    "solve mi, missionaries mine.yaml",
    "solve x --format m, markdown moves",
    "solve x --format = j, json",
    "solve x --format=j, json",
    "solve x --minimize =, crossings time cost",
    "solve --set n = 4 tig, tigers",
    "solve sw, sweep",
    "solve check x --b, --batch",
    "solve graph x --format t, table",
    "solve x --format h, html"
  })
  void bashCompletes(String line, String expected) throws Exception {
    Run run =
        unpacked.shell(
            "touch mine.yaml; . \"$PACKAGE/completion/solve.bash\"; COMP_WORDS=("
                + line
                + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _solve; echo \"${COMPREPLY[*]}\"");
    assertThat(run.out()).isEqualTo(expected + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"~/bin/solve", "$HOME/bin/solve", "\"my bin\"/solve", "my\\ bin/solve"})
  void bothShellsCompleteAfterAPathThatMustBeExpanded(String command) throws Exception {
    Run.requireProgram("zsh");
    String script =
        """
        mkdir -p bin 'my bin'; ln -sf "$PACKAGE/bin/solve" bin; ln -sf "$PACKAGE/bin/solve" 'my bin'
        export HOME=$PWD PACKAGE typed='%s'
        . "$PACKAGE/completion/solve.bash"; COMP_WORDS=("$typed" tig); COMP_CWORD=1; _solve; echo "${COMPREPLY[*]}"
        zsh -fc 'fpath=($PACKAGE/completion); autoload _solve; compadd() { print $2 }; _files() { }
          words=($typed tig); CURRENT=2; _solve'
        rm -r bin 'my bin'
        """;
    assertThat(unpacked.shell(script.formatted(command)))
        .isEqualTo(new Run(0, "tigers\ntigers\n", ""));
  }

  @Test
  void zshCompletes() throws Exception {
    Run.requireProgram("zsh");
    Run run =
        unpacked.shell(
            """
            cd "$PACKAGE"; zsh -fc 'fpath=(completion); autoload _solve
              compadd() { print -- $@ }; _files() { print files }
              words=(solve sweep x --format c); CURRENT=5; _solve
              words=(solve mi); CURRENT=2; _solve'
            """);
    assertThat(run.out()).isEqualTo("-- csv\nfiles\n-- missionaries\n");
  }

  @Test
  void theShellScriptsPassTheirLinter() throws Exception {
    Run.requireProgram("shellcheck");
    assertThat(
            Run.shell(
                Path.of("."),
                "shellcheck solve src/bench/run .ci/run && shellcheck -s bash"
                    + " src/completion/solve.bash"))
        .isEqualTo(new Run(0, "", ""));
  }
}
