package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import solve.testing.Run;

/** Published and separately computed answers. A puzzle that is built in is run as the built-in. */
class KnownAnswersTest {
  static String locate(String puzzle) {
    return Files.exists(Path.of("puzzles", puzzle + ".yaml"))
        ? puzzle
        : "src/test/resources/cases/" + puzzle + ".yaml";
  }

  private static String command(String puzzle, String flags) {
    return locate(puzzle) + (flags.equals("-") ? "" : " " + flags);
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/cases/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void givesTheKnownAnswerAndCount(
      String puzzle, String flags, String number, String crossings, String count) {
    assertThat(Run.solve(command(puzzle, flags) + " --format number"))
        .isEqualTo(new Run(number.equals("none") ? 1 : 0, number + "\n", ""));
    JsonNode answer = Run.solve(command(puzzle, flags) + " --format json --count").json();
    assertThat(answer.path("crossings").asText("none")).isEqualTo(crossings);
    assertThat(answer.get("count").textValue()).isEqualTo(count);
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/cases/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void checkReadsBackWhatSolvePrints(String puzzle, String flags, String number) {
    boolean solvable = !number.equals("none");
    boolean twoPlaces =
        !Run.solve("show " + locate(puzzle)).out().contains("routes") && !puzzle.contains("island");
    List<String> formats =
        !solvable
            ? List.of("text", "json", "number")
            : twoPlaces
                ? List.of("text", "json", "moves", "vectors")
                : List.of("text", "json", "moves");
    for (String format : formats) {
      Run verdict =
          Run.solve(
              "check " + command(puzzle, flags) + " --format json",
              Run.solve(command(puzzle, flags) + " --format " + format).out());
      assertThat(verdict.out())
          .as("%s: %s", format, verdict.err())
          .contains(solvable ? "\"shortest\"" : "\"rightly-impossible\"");
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/mistakes/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void mistakesAreRefusedOrReadCorrectly(String file, int exit, String expected)
      throws IOException {
    Run run =
        Run.solve(
            "- --format number", Files.readAllBytes(Path.of("src/test/resources/mistakes", file)));
    if (exit == 2) {
      run.assertRefused(expected);
    } else {
      assertThat(run).isEqualTo(new Run(exit, expected + "\n", ""));
    }
  }

  @Test
  void everyBuiltInIsListedAndHasAStoryAndASolution() {
    List<String> names =
        Run.solve("list").lines().stream().map(line -> line.split(" ")[0]).toList();
    assertThat(names).hasSize(new File("puzzles").list().length).contains("monsters", "island");
    for (String name : names) {
      String definition = Run.solve("show " + name).out();
      assertThat(definition).startsWith("title: ").contains("description: ");
      assertThat(Run.solve("-", definition))
          .isEqualTo(Run.solve(name))
          .extracting(Run::exit)
          .isEqualTo(0);
    }
  }
}
