package solve.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import solve.testing.Run;

class ModelTableTest {
  @Test
  void aTerminalGetsTheSameNumbersWithLabels() {
    List<String> lines = Run.onTerminal(80, "graph tigers --format table", "").lines();
    assertThat(lines)
        .extracting(line -> line.strip().replaceAll(" +", " "))
        .contains("A B C a b c", "17: 0 0 0 1 0 1", "1 2 3 4 5 6 7 8 9 10 11 12");
    assertThat(lines)
        .filteredOn(line -> line.matches(" *\\d+:.*"))
        .extracting(line -> line.replaceFirst(".*: +", "").replaceAll(" +", " "))
        .isEqualTo(
            Run.solve("graph tigers --format table").lines().stream()
                .filter(line -> line.matches("\\d.*"))
                .toList());
  }

  @Test
  void aWideMatrixIsSplitIntoBlocks() {
    Run run = Run.onTerminal(40, "graph merchants --format table", "");
    assertThat(run.lines()).allMatch(line -> line.length() <= 40);
    assertThat(run.out()).contains("1>", "5<");
  }

  @Test
  void markdownHasTheSameNumbersUnderPlurals() {
    List<String> lines =
        Run.solve("graph wolf-goat-cabbage --set wolves=2 --format markdown").lines();
    assertThat(lines).anyMatch(line -> line.matches("\\| state \\|.* wolves \\|.*"));
    assertThat(lines)
        .filteredOn(line -> line.matches("\\| +\\d.*"))
        .extracting(line -> line.replaceFirst("\\d+", "").replaceAll("[| ]+", " ").strip())
        .isEqualTo(
            Run.solve("graph wolf-goat-cabbage --set wolves=2 --format table").lines().stream()
                .filter(line -> line.matches("\\d.*"))
                .toList());
  }
}
