package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;
import solve.testing.Run;

class HelpTest {
  static List<String> commands() {
    return Main.syntaxes().stream().map(Syntax::word).toList();
  }

  private static Run help(String command, String flag) {
    return Run.solve((command + " " + flag).strip());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theSummaryFitsAScreenWithThePromptAndNamesEveryFlag(String command) {
    Run run = help(command, "-h");
    assertThat(run.lines()).hasSizeLessThan(24).allMatch(line -> line.length() <= 80);
    assertThat(run.out())
        .contains("Usage:")
        .contains(Main.command(command).syntax().flags().stream().map(Flag::name).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "check", "sweep", "graph", "describe", "generate", "play"})
  void theSummaryListsTheFormats(String command) {
    List<String> formats = Main.command(command).syntax().flag("--format").choices();
    assertThat(help(command, "-h").out()).contains("--format " + String.join("|", formats));
  }

  @Test
  void theMainSummaryListsTheCommands() {
    assertThat(help("", "-h").out()).contains(Main.syntaxes().stream().map(Syntax::usage).toList());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theFullHelpOpensWithExamplesAndFitsEightyColumns(String command) {
    Run run = help(command, "--help");
    assertThat(run.out()).startsWith("Examples:").contains("--version").doesNotContain("{{");
    assertThat(run.lines()).allMatch(line -> line.length() <= 80);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "show", "check", "graph", "sweep"})
  void minIsOfferedJustWhereItIsAccepted(String command) {
    String words =
        (command + " merchants").strip() + (command.equals("sweep") ? " --vary n=1,2" : "");
    for (String limit : List.of("--capacity", "--seats")) {
      assertThat(help(command, "--help").out().contains("'min'"))
          .isEqualTo(Run.solve(words + " " + limit + " min").exit() != 2);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "mon, monkeys monsters",
    "sw, sweep",
    "check --cl, --closest",
    "show --f, ''",
    "sweep x --format c, csv",
    "x --format c, chain",
    "x --minimize c, crossings cost",
    "x --seats m, min",
    "check x --seats m, ''",
    "x --search e, explicit",
    "x --format=j, json",
    "--set n=4 --count mon, monkeys monsters",
    "check tigers mon, ''"
  })
  void completionOffersWhatTheCommandAccepts(String words, String expected) {
    assertThat(String.join(" ", Run.solve("--complete " + words).lines())).isEqualTo(expected);
  }
}
