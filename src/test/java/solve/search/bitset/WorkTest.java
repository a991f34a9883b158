package solve.search.bitset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static solve.testing.Puzzles.ladder;
import static solve.testing.Puzzles.read;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.budget.Budget;
import solve.budget.OutOfWork;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;

/** What the bitset search charges, and what it does when its work runs out. */
class WorkTest {
  private static Task task(String puzzle, Task.Want want) {
    return new Task(read(puzzle), want, true);
  }

  private static long work(String puzzle) {
    Budget budget = Budget.unlimited();
    new BitsetSearch(task(puzzle, Task.Want.NUMBER), budget).run();
    return budget.workDone();
  }

  private static List<Object> findings(Search search) {
    Result result = search.run();
    Budget free = Budget.unlimited();
    if (result instanceof Result.Solved solved) {
      Object count = solved.all() == null ? "" : solved.all().count(free);
      return List.of(search.states(), solved.plan().apply(free), count);
    }
    return List.of(search.states(), ((Result.Exhausted) result).reachable().furthest(free));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "22 | PLAN | ''",
        "17 | EVERY_PLAN | 'goal: {far: [P1, P8, P16]}'",
        "17 | EVERY_PLAN | 'rules: [{never: weight(p) = 40, where: far}, {never: P17 and P2 and"
            + " not P3}]'",
        "17 | PLAN | 'rules: {never: P17, where: boat}'"
      })
  void manyShortTurnsFindWhatOneLongOneDoes(int size, Task.Want want, String rest) {
    Task task = task(ladder(size) + rest, want);
    Budget turn = Budget.unlimited().share(0);
    Search search = new BitsetSearch(task, turn);
    int turns = 0;
    while (true) {
      turn.allow(1000L * ++turns);
      try {
        search.run();
        break;
      } catch (OutOfWork e) {
        assertThat(turns).isLessThan(1000);
      }
    }
    turn.allow(Budget.UNLIMITED);
    assertThat(turns).isGreaterThan(3);
    assertThat(findings(search)).isEqualTo(findings(new BitsetSearch(task, Budget.unlimited())));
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
    Search search = new BitsetSearch(task(ladder(30), Task.Want.PLAN), turn);
    assertThatThrownBy(search::run).isInstanceOf(OutOfWork.class);
    assertThat(turn.workDone()).isLessThan(35_000_000);
  }

  @Test
  void countingIsCharged() {
    Search search = new BitsetSearch(task(ladder(18), Task.Want.EVERY_PLAN), Budget.unlimited());
    Result.Solved solved = (Result.Solved) search.run();
    assertThatThrownBy(() -> solved.all().count(Budget.unlimited().share(100_000)))
        .isInstanceOf(OutOfWork.class);
  }
}
