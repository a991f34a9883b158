package solve.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import solve.budget.Budget;
import solve.search.Task;
import solve.testing.Puzzles;

class LoadEnumeratorTest {
  /** Each load as the weights aboard, with + if it has an open seat. */
  private static String loads(String puzzle, boolean skipping) {
    Model model =
        new Model(
            new Task(Puzzles.read(puzzle), Task.Want.PLAN), Long.MAX_VALUE, Budget.unlimited());
    StateView start = new StateView(model);
    LoadSource loads = LoadEnumerator.factory(model, null).loads(start, true, 0);
    StringJoiner all = new StringJoiner(" ");
    for (Load load = loads.next(start); load != null; load = loads.next(start)) {
      StringBuilder one = new StringBuilder();
      for (int kind : load.kinds()) {
        one.append(model.kinds[kind].weight() / 1_000_000);
      }
      all.add(load.isClosed() ? one : one + "+");
      if (skipping && !load.isClosed()) {
        loads.skipExtensions();
      }
    }
    return all.toString();
  }

  @Test
  void theWayOutIsFilledHeaviestFirst() {
    assertThat(loads(Puzzles.ladder(4), false)).isEqualTo("1+ 14 13 12 1 3+ 32 3");
  }

  @Test
  void theWayBackBeginsWithTheLightestRowerAlone() {
    String back = Puzzles.ladder(4) + "goal: {near: everyone}\n";
    assertThat(loads(back, false)).isEqualTo("1+ 1 12 13 14 3+ 3 32");
  }

  @Test
  void skippingAnOpenLoadSkipsAllThatAddToIt() {
    assertThat(loads(Puzzles.ladder(4), true)).isEqualTo("1+ 3+");
  }
}
