package solve.read.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import solve.testing.Run;

/** Model-written texts, each with its verdict and its meaning in the plain notation. */
class PlanTextsTest {
  private static final Path FOLDER = Path.of("src/test/resources/plans");

  static List<Arguments> texts() throws IOException {
    List<Arguments> texts = new ArrayList<>();
    for (String file :
        List.of(
            "shapes.txt",
            "sources.txt",
            "replies.txt",
            "releases.txt",
            "styles.txt",
            "answers.txt",
            "firm.txt")) {
      List<String> cases = List.of(Files.readString(FOLDER.resolve(file)).split("(?m)^=== "));
      for (String each : cases.subList(1, cases.size())) {
        String[] parts = each.split("\n", 2);
        String[] head = parts[0].split(" \\| ", 4);
        String puzzle = head[1].contains(".yaml") ? FOLDER + "/" + head[1] : head[1];
        texts.add(Arguments.of(head[0], puzzle, head[2], head[3], parts[1]));
      }
    }
    return texts;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("texts")
  void getsItsVerdictAndItsSteps(
      String name, String puzzle, String expected, String meaning, String text) {
    String command = "check " + puzzle + " --format json";
    // As it is typed, and as Windows saves it.
    for (String saved : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"))) {
      Run run = Run.solve(command, saved);
      assertThat(verdict(run)).as("%s: %s%s", name, run.err(), run.out()).isEqualTo(expected);
      if (run.exit() == 2) {
        assertThat(run.err())
            .as(name)
            .containsPattern("^<stdin>:\\d+:\\d+: error")
            .contains("help: ");
      } else if (!meaning.equals("-")) {
        assertThat(run.json().get("steps").toString())
            .as(name)
            .isEqualTo(Run.solve(command, meaning).json().get("steps").toString());
      }
    }
  }

  private static String verdict(Run run) {
    if (run.exit() > 1) {
      return run.exit() == 2 ? "unreadable" : "exit code " + run.exit();
    }
    JsonNode verdict = run.json();
    return verdict.has("step")
        ? "illegal at " + verdict.get("step")
        : verdict.get("verdict").asText();
  }
}
