package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.ladder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class PortfolioTest {
  private static final String BIG_BOAT = "jealous-husbands --set n=2000 --capacity 1000";

  private static String stats(String command, String input) {
    Run run = Run.solve(command + " --format number --stats", input);
    return run.out().strip() + " by " + run.err().replaceAll("(?s).*search: (\\w+).*", "$1");
  }

  @Test
  void aSearchThatGetsNowhereHandsOver() {
    assertThat(stats("monsters", "")).isEqualTo("9 by explicit");
    assertThat(stats("-", ladder(14))).isEqualTo("15 by bitset");
    assertThat(stats("-", ladder(60))).isEqualTo("61 by heuristic");
    assertThat(stats(BIG_BOAT, "")).isEqualTo("9 by symbolic");
  }

  @Test
  void aDeepAndNarrowSearchKeepsItsTurn() {
    assertThat(stats("missionaries --set n=100000 --capacity 4", ""))
        .isEqualTo("199997 by explicit");
  }

  @Test
  void everyQuestionGainsFromTheLaterSearches() {
    assertThat(
            Run.solve("- --capacity min --format json", ladder(40)).json().get("capacity").asInt())
        .isEqualTo(41);
    assertThat(
            Run.solve("check " + BIG_BOAT + " --format json", "W1 W2 ->")
                .json()
                .get("remaining")
                .asInt())
        .isEqualTo(10);
    assertThat(Run.solve("sweep - --vary capacity=40,41 --format csv", ladder(40)).lines())
        .endsWith("40,unsolvable,", "41,solved,41");
    assertThat(Run.solve("- --capacity 40", ladder(40)).out())
        .contains("No solution", "--capacity 41");
  }

  @ParameterizedTest
  @CsvSource({
    "bitset, island, two banks",
    "symbolic, bridge, only crossings",
    "heuristic, monsters --count, count",
    "symbolic, cows --minimize crossings, costs",
    "heuristic, day-and-night, counters"
  })
  void aForcedSearchNeverFallsBack(String search, String command, String reason) {
    Run.solve(command + " --search " + search).assertRefused(search, reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"explicit", "bitset", "heuristic", "symbolic", "auto"})
  void theLimitOnStatesHoldsInEverySearch(String search) {
    assertThat(Run.solve("monsters --format number --search " + search).out()).isEqualTo("9\n");
    assertThat(Run.solve("monsters --max-states 4 --search " + search).exit()).isEqualTo(3);
  }

  @Test
  void oneSearchAtItsLimitDoesNotStopTheOthers() {
    assertThat(stats("- --max-states 3000", ladder(60))).isEqualTo("61 by heuristic");
  }
}
