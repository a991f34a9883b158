package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.testing.Run;

class GenerateCommandTest {
  @Test
  void printsAFileThatCanBeSolved() {
    Run run = Run.solve("generate --seed 5 --crossings 9");
    assertThat(run.err()).isEmpty();
    assertThat(Run.solve("- --format number", run.out()).out()).isEqualTo("9\n");
  }

  @Test
  void theSeedThatWasDrawnGivesTheSameAgain() {
    Run drawn = Run.solve("generate --crossings 7");
    String seed = drawn.err().replaceAll("(?s).*(--seed \\d+).*", "$1");
    assertThat(Run.solve("generate --crossings 7 " + seed).out()).isEqualTo(drawn.out());
  }

  @Test
  void closeSeedsGiveOtherPuzzles() {
    assertThat(List.of("0", "1", "2", "4294967296", "281474976710656"))
        .map(seed -> Run.solve("generate --seed " + seed).out())
        .doesNotHaveDuplicates();
  }

  @Test
  void aLineWithAPlanGoesStraightToBatch() {
    StringBuilder replies = new StringBuilder();
    List<JsonNode> lines =
        Run.solve("generate --seed 2 --limit 6 --unsolvable 50% --format json").jsonLines();
    for (JsonNode line : lines) {
      String puzzle = line.get("puzzle").toString();
      assertThat(Run.solve("graph - --format json", puzzle).json().get("states"))
          .hasSize(line.get("states").intValue());
      Run moves = Run.solve("- --format moves", puzzle);
      replies.append(
          ((ObjectNode) line).put("plan", moves.exit() == 0 ? moves.out() : "impossible"));
      replies.append('\n');
    }
    List<JsonNode> verdicts = Run.solve("batch", replies.toString()).jsonLines();
    assertThat(verdicts)
        .map(verdict -> verdict.get("id").asText())
        .containsExactly("2-1", "2-2", "2-3", "2-4", "2-5", "2-6");
    assertThat(verdicts)
        .map(verdict -> verdict.get("verdict").asText())
        .containsOnly("shortest", "rightly-impossible")
        .filteredOn("shortest"::equals)
        .hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --travellers 2 --crossings 9 | found no good puzzle with 2 travellers
          --travellers 3 --crossings 500..999999 | 500 to 999999 crossings
          --crossings 0 | 0 crossings
          --travellers 100..200 | from 1 to 40 travellers
          --travellers 1..2 --unsolvable 100% | at least 10 states
          --travellers 1 --limit 5 --format json | found only 1 different puzzle
          """)
  void flagsThatCannotBeMetEndWithAReason(String flags, String reason) {
    Run run = Run.solve("generate --seed 1 " + flags);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(reason, "help: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --limit 2 | --format json
          --limit 100001 --format json | at most 100,000
          --crossings 7-15 | --crossings 5..9
          --travellers 9..4 | --travellers 4..9
          --unsolvable 0.1 | --unsolvable 10%
          --unsolvable 101% | from 0% to 100%
          --seed x | --seed 42
          """)
  void badFlagsAreRefused(String flags, String advice) {
    Run.solve("generate " + flags).assertRefused(advice);
  }
}
