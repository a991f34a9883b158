package solve.search.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import solve.answer.Portfolio;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;
import solve.search.symbolic.bdd.WorkMeter;
import solve.space.PlanUnfolder;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;

/** Small puzzles seldom overrun a slice, so here the shortcut is tried after every layer. */
class MeetingTest {
  private final Random random = new Random(3);

  /** How many shortcuts bridged one crossing, two and three. */
  private final int[] bridged = new int[4];

  @Test
  void aShortcutIsAlwaysAShortestPlan() {
    for (int round = 0; round < 400; round++) {
      Puzzles.agrees(Portfolio.only("eager", new Eager()), RandomPuzzle.plain(random), false);
    }
    assertThat(List.of(bridged[1], bridged[2], bridged[3])).allMatch(times -> times >= 5);
  }

  private final class Eager implements Search {

    @Override
    public Result run(Task task, Budget budget) {
      Result usual = SymbolicSearch.run(task, budget);
      if (!(usual instanceof Result.Solved solved) || solved.crossings() == 0) {
        return usual;
      }
      SymbolicSpace space = new SpaceBuilder(task.space(), new WorkMeter(budget), budget).build();
      Meeting meeting = meet(space);
      Plan plan = new PlanUnfolder(task.space().classes(), meeting.path(space)).plan();
      return new Result.Solved(meeting.crossings(), asker -> plan, null);
    }

    private Meeting meet(SymbolicSpace space) {
      Layers forward = new Layers(space, space.start());
      Layers backward = new Layers(space, space.goals());
      while (true) {
        assertThat(Meeting.atState(forward, backward)).as("a missed crossing").isNull();
        Meeting meeting = Meeting.byShortcut(space, forward, backward);
        if (meeting != null) {
          bridged[meeting.crossings() - forward.depth() - backward.depth()]++;
          return meeting;
        }
        (random.nextBoolean() ? forward : backward).expand();
      }
    }
  }
}
