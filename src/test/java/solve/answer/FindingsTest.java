package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.budget.Budget;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Task;
import solve.testing.Puzzles;
import solve.testing.Run;

/** What is left of a search that meets a limit. */
class FindingsTest {
  private static final String WALKERS = "src/bench/hard/walkers-outnumber-30.json";
  private static final String GIVING_UP = WALKERS + " --max-states 600";

  private static Outcome within(long work, String file) throws Exception {
    Puzzle puzzle = Puzzles.read(Files.readString(Path.of("src/bench/hard", file)));
    return new Solver(Budget.unlimited().share(work)).solve(puzzle);
  }

  @Test
  void aLimitGivesALegalPlanAndABound() {
    Run run = Run.solve(GIVING_UP + " --format json");
    JsonNode answer = run.json();
    JsonNode best = answer.get("best");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(answer.get("status").asText()).isEqualTo("limit");
    assertThat(answer.has("steps") || answer.has("time")).isFalse();
    assertThat(answer.get("at-least").asInt()).isBetween(400, 678);
    assertThat(best.get("time").asInt()).isBetween(answer.get("at-least").asInt(), 750);
    JsonNode verdict = Run.solve("check " + GIVING_UP + " --format json", best.toString()).json();
    assertThat(verdict.get("verdict").asText()).isEqualTo("valid");
    assertThat(verdict.get("time")).isEqualTo(best.get("time"));
    assertThat(Run.solve(GIVING_UP + " --format json").out()).isEqualTo(run.out());
  }

  @Test
  void onlyFormatsThatCanSaySoShowAPlanThatIsNotProven() {
    Run text = Run.solve(GIVING_UP);
    assertThat(text.exit()).isEqualTo(3);
    assertThat(text.out())
        .contains("1. -> ", "Not proven shortest. This plan takes", "None takes less than")
        .doesNotContain("Solved");
    assertThat(Run.solve(GIVING_UP + " --format moves").out()).isEmpty();
  }

  @Test
  void theBoundIsGivenWithoutAPlan() {
    assertThat(Run.solve("monsters --search explicit --max-states 12").out())
        .contains("no plan has been found")
        .containsPattern("None takes less than [2-9] crossings");
  }

  @ParameterizedTest
  @CsvSource({"fuel-60.json, none", "one-return-short-60.yaml, none", "two-torches-100.json, 8160"})
  void provesTheHardPuzzlesThatItsBoundsSee(String file, String answer) throws Exception {
    Outcome outcome = within(1_000_000_000, file);
    assertThat(
            outcome instanceof Outcome.Solved solved
                ? solved.number().toString()
                : outcome.status())
        .isEqualTo(answer.replace("none", "unsolvable"));
  }

  @Test
  void findsAGoodPlanForCouplesWhoseTimesDiffer() throws Exception {
    Outcome.GaveUp gaveUp = (Outcome.GaveUp) within(150_000_000, "timed-couples-30.json");
    assertThat(gaveUp.best().score().time()).isBetween(gaveUp.atLeast(), BigDecimal.valueOf(670));
  }

  @Test
  void aPlanIsTheAnswerOnlyOnceTheBoundMeetsItInTimeAndInCrossings() {
    Puzzle puzzle = Puzzles.read("cast: {p: {prefix: P, time: [1, 2, 5, 10]}}\nboat: {seats: 2}");
    Findings findings = new Findings(puzzle, Task.Want.PLAN);
    findings.accept(((Outcome.Solved) new Solver(Budget.unlimited()).solve(puzzle)).plan());
    Budget search = Budget.unlimited();
    search.proved(17, 4);
    findings.note(search);
    assertThat(findings.settle(null)).isNull();
    search.proved(17, 5);
    findings.note(search);
    assertThat(findings.settle(null)).isInstanceOf(Result.Solved.class);
    assertThatThrownBy(() -> findings.settle(new Result.Exhausted(null)))
        .hasMessageContaining("contradicts");
  }
}
