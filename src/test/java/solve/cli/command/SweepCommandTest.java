package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class SweepCommandTest {
  @Test
  void printsThePublishedTableOfCouples() {
    assertThat(Run.solve("sweep jealous-husbands --vary capacity=2..4 --vary n=1..10").lines())
        .extracting(line -> line.strip().replaceAll(" +", " "))
        .containsExactly(
            "capacity \\ n 1 2 3 4 5 6 7 8 9 10",
            "2: 1 5 11 - - - - - - -",
            "3: 1 3 5 9 11 - - - - -",
            "4: 1 1 3 5 7 9 11 13 15 17");
  }

  @Test
  void smallestBoatsGiveOeisA356480() {
    List<Integer> published = new ArrayList<>(List.of(1, 5, 11, 9, 11));
    IntStream.iterate(9, term -> term <= 135, term -> term + 2).forEach(published::add);
    assertThat(
            Run.solve("sweep missionaries --vary n=1..69 --capacity min --format json").jsonLines())
        .extracting(row -> row.get("crossings").asInt())
        .isEqualTo(published);
  }

  @Test
  void csvHasTheColumnsThatApply() {
    assertThat(
            Run.solve("sweep bridge --vary seats=1,2 --capacity min --count --format csv").lines())
        .containsExactly(
            "seats,status,crossings,time,capacity,count", "1,unsolvable,,,,0", "2,solved,5,15,2,2");
  }

  @Test
  void goesOnPastACellThatMeetsALimit() {
    Run run = Run.solve("sweep merchants --vary n=3,1 --max-states 5 --format csv");
    assertThat(run.lines()).containsExactly("n,status,crossings", "3,limit,", "1,solved,1");
    assertThat(run.exit()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --count                                | something to vary
          --vary n=5..1                          | rising
          --vary n=1.5..3                        | whole
          --vary m=1..3                          | unknown param
          --vary n=2,-1                          | with n=-1
          --vary n=1..2 --set n=3                | twice
          --vary capacity=1..2 --capacity 3      | twice
          --vary n=1..1001 --vary seats=1..1000  | 1,000,000 cells
          """)
  void refusesWhatItCannotVary(String flags, String cause) {
    Run.solve("sweep merchants " + flags).assertRefused(cause);
  }

  @Test
  void aJsonRowIsJudgedAsItsOwnPuzzle() {
    ObjectNode row =
        (ObjectNode) Run.solve("sweep actors-agents --vary n=6 --capacity 4 --format json").json();
    Run run = Run.solve("check actors-agents --batch", row.put("plan", "impossible").toString());
    assertThat(run.json().get("verdict").asText()).isEqualTo("wrongly-impossible");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          missionaries | --vary n=3..5 --capacity n-1
          missionaries | --vary n=3..5 --seats 03 --set extra=1
          missionaries | --vary n=3..5 --capacity min
          missionaries | --vary extra=-1,0 --seats min --count
          monsters     | --vary capacity=4..6 --rowers AB --rowers +c --rowers +b
          monsters     | --vary capacity=4..6 --rowers -a
          monsters     | --vary seats=2,3 --weight big=4,small=1 --weight a=2
          monsters     | --vary seats=2,3 --weight big=2,3,4
          monsters     | --vary capacity=5 --landing may-stay-aboard
          bridge       | --vary seats=2,3 --deadline 14.50
          bridge       | --vary seats=2 --set times=1,4,5,9,9 --minimize time --deadline 20
          cows         | --vary n=4,5 --minimize crossings
          """)
  void aJsonRowMeansTheSamePuzzleInABatch(String puzzle, String flags) {
    assertSameInABatch(
        Run.solve("sweep " + puzzle + " --format json " + flags), TextNode.valueOf(puzzle));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--vary deadline=2,3 --deadline 2",
        "--vary set=1,2 --set deadline=3",
        "--vary seats=2,3 --set deadline=3 --deadline 1",
        "--vary seats=2,3 --deadline 0.5",
        "--vary Deadline=3 --deadline 2 --capacity min"
      })
  void soDoesARowWithAParamThatIsNamedLikeAKey(String flags) throws Exception {
    String puzzle =
        """
        {"params": {"deadline": 1, "set": 1},
         "cast": {"A": {"count": "deadline", "time": "set"}}, "boat": {"capacity": 2}}
        """;
    assertSameInABatch(
        Run.solve("sweep - --format json " + flags, puzzle), new ObjectMapper().readTree(puzzle));
  }

  private static void assertSameInABatch(Run sweep, JsonNode puzzle) {
    assertThat(sweep.jsonLines()).as(sweep.err()).isNotEmpty();
    for (JsonNode row : sweep.jsonLines()) {
      JsonNode answer =
          Run.solve("batch", ((ObjectNode) row).set("puzzle", puzzle).toString()).json();
      for (String key : List.of("status", "crossings", "time", "cost")) {
        assertThat(answer.get(key)).as("%s gives %s", row, answer).isEqualTo(row.get(key));
      }
    }
  }

  @Test
  void markdownSaysWhatItsTableShows() {
    assertThat(
            Run.solve(
                    "sweep bridge --vary seats=2,3 --vary capacity=1,2 --deadline 20 --format"
                        + " markdown")
                .out())
        .isEqualTo(
            """
            # Bridge and torch

            Changed by: -\\-deadline 20

            Each cell gives the least time. A dash means that there is no solution.

            | seats \\\\ capacity |   1 |   2 |
            | ----------------: | --: | --: |
            |                 2 |   - |  15 |
            |                 3 |   - |  15 |
            """);
  }
}
