package solve.search.bitset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static solve.testing.Puzzles.ladder;
import static solve.testing.Puzzles.read;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import solve.budget.Budget;
import solve.search.Result;
import solve.search.Task;

/** What the bitset search charges, and what it does when its work runs out. */
class WorkTest {
  private static Task task(String puzzle, Task.Want want) {
    return new Task(read(puzzle), want);
  }

  private static long work(String puzzle) {
    Budget budget = Budget.unlimited();
    BitsetSearch.run(task(puzzle, Task.Want.PLAN), budget);
    return budget.workDone();
  }

  @Test
  void threadsChargeTheSameOnEveryRun() {
    String puzzle = ladder(22) + "rules: {never: weight(p) = 40}";
    assertThat(work(puzzle)).isEqualTo(work(puzzle));
  }

  @Test
  void judgingIsChargedEvenIfItForbidsNothing() {
    String rules =
        IntStream.range(1000, 1020)
            .mapToObj(weight -> "{never: weight(p) = " + weight + ", where: banks}")
            .collect(Collectors.joining(", ", "rules: [", "]"));
    assertThat(work(ladder(14) + rules)).isGreaterThan(3 * work(ladder(14)));
  }

  @Test
  void aTurnEndsWithinALayerThatIsMuchLonger() {
    Budget turn = Budget.unlimited().share(30_000_000);
    assertThatThrownBy(() -> BitsetSearch.run(task(ladder(30), Task.Want.PLAN), turn))
        .hasMessage("WORK");
    assertThat(turn.workDone()).isLessThan(35_000_000);
  }

  @Test
  void countingIsCharged() {
    Result.Solved solved =
        (Result.Solved)
            BitsetSearch.run(task(ladder(18), Task.Want.EVERY_PLAN), Budget.unlimited());
    assertThatThrownBy(() -> solved.all().count(Budget.unlimited().share(100_000)))
        .hasMessage("WORK");
  }
}
