package solve.render.data;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class LinesTest {
  @Test
  void aChainIsOneLineAsTextbooksWriteIt() {
    assertThat(Run.solve("merchants --format chain").out())
        .startsWith("(3,3) -> (")
        .endsWith(" -> (0,0)\n")
        .hasLineCount(1);
    assertThat(Run.solve("merchants --format chain --all").lines())
        .hasSize(4)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"merchants", "monsters", "family", "soldiers", "cows", "merchants --set n=0"})
  void aChainReadsBack(String puzzle) {
    assertThat(Run.solve("check " + puzzle, Run.solve(puzzle + " --format chain").out()).out())
        .startsWith("Correct, and shortest");
  }
}
