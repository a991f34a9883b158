package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solve.testing.Run;

/** {@code solve check} with a file for each pupil. */
class PlanFilesTest {
  private String ann = "";
  private String bob = "";
  private String cy = "";

  @BeforeEach
  void writePlans(@TempDir Path folder) throws IOException {
    ann = Files.writeString(folder.resolve("ann.txt"), "Aa").toString();
    bob = Files.writeString(folder.resolve("bob.txt"), "A").toString();
    cy = Files.writeString(folder.resolve("cy.txt"), "what").toString();
  }

  private static Run check(String... words) {
    return Run.solve("check tigers --set n=1 " + String.join(" ", words));
  }

  @Test
  void eachVerdictIsUnderItsFilesName() {
    assertThat(check(bob, ann).out())
        .isEqualTo(bob + ":\n" + check(bob).out() + "\n" + ann + ":\n" + check(ann).out());
  }

  @Test
  void theExitCodeIsTheHighest() {
    assertThat(List.of(check(ann, ann), check(bob, ann), check(ann, cy, bob)))
        .extracting(Run::exit)
        .containsExactly(0, 1, 2);
  }

  @Test
  void anUnreadableFileDoesNotStopTheOthers() {
    Run run = check(cy, "missing.txt", ann);
    assertThat(run.err()).contains(cy + ":1:1: error", "cannot read missing.txt");
    assertThat(run.out()).endsWith("Correct, and shortest: 1 crossing.\n");
    assertThat(check(cy, ann, "--format json").jsonLines())
        .extracting(line -> line.get("file").asText() + " " + line.get("verdict").asText())
        .containsExactly(cy + " unreadable", ann + " shortest");
  }

  @Test
  void whatCannotBeMeantIsRefused() {
    check(ann, bob, "--batch").assertRefused("one file");
    check("-", "-").assertRefused("only once");
    check(ann, bob, "--rowers Z").assertRefused("unknown name");
  }
}
