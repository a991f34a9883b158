package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.ladder;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.budget.Budget;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.RandomTuning;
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

  @Test
  void answersUnderAnyLimitThatSomeForcedSearchMeets() {
    String command = "src/test/resources/faults/shared-slot.yaml --count --max-states 5000";
    assertThat(Run.solve(command + " --search bitset").exit()).isEqualTo(3);
    assertThat(Run.solve(command).out())
        .matches("\\d+\n")
        .isEqualTo(Run.solve(command + " --search explicit").out());
  }

  @Property(tries = 300, seed = "4")
  void givesUpOnlyIfEveryForcedSearchDoes(@ForAll long seed) {
    Random random = new Random(seed);
    String text = RandomPuzzle.text(random);
    String command = "- --format number --max-states " + (1 + random.nextInt(40));
    if (Run.solve(command, text).exit() == 3) {
      for (String search : Portfolio.keywords()) {
        assertThat(Run.solve(command + " --search " + search, text).exit()).as(text).isIn(2, 3);
      }
    }
  }

  /** With such short turns even small puzzles pause every search many times. */
  @Test
  void veryShortTurnsAlwaysGiveTheSamePlan() {
    Set<String> winners = new HashSet<>();
    for (int seed = 0; seed < 300; seed++) {
      String text = RandomPuzzle.text(new Random(seed * 7919L));
      Portfolio portfolio = Portfolio.automatic();
      assertThat(plan(text, seed, portfolio))
          .as(text)
          .isEqualTo(plan(text, seed, Portfolio.automatic()));
      winners.add(portfolio.answered());
    }
    assertThat(winners).contains("explicit", "heuristic", "bitset");
  }

  private static Object plan(String text, long seed, Portfolio portfolio) {
    Outcome outcome =
        new Solver(Budget.unlimited(new RandomTuning(seed)), portfolio).solve(Puzzles.read(text));
    return outcome instanceof Outcome.Solved solved ? solved.plan() : outcome.status();
  }

  @Test
  void noThreadOutlivesARace() throws InterruptedException {
    assertThat(stats(BIG_BOAT, "")).isEqualTo("9 by symbolic");
    assertThat(Run.solve("- --count --timeout 0.2", ladder(40)).exit()).isEqualTo(3);
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (Portfolio.keywords().contains(thread.getName())) {
        thread.join(60_000);
        assertThat(thread.isAlive()).as(thread.getName()).isFalse();
      }
    }
  }
}
