package solve.read.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.referee.Referee;

/**
 * Tries a plan that was read from tuples with its columns in each order that the start allows.
 * {@code (3,3)} does not show whether merchants or servants come first, but {@code (3,2)} does.
 */
record ColumnOrders(Puzzle puzzle, List<Step> steps) {
  private static final int MAX_CROSSINGS_TRIED = 100_000;

  /** If there are too many orders to try, one may solve the puzzle if everyone leaves the bank. */
  boolean anyMaySolve() {
    int columns = puzzle.cast().size();
    double orders = IntStream.rangeClosed(1, columns).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (orders * (steps.size() + 1) <= MAX_CROSSINGS_TRIED) {
      return anySolves(new ArrayList<>(IntStream.range(0, columns).boxed().toList()), 0);
    }
    long left = puzzle.start().at(0).heads();
    for (Step step : steps) {
      left += (step.crossing().from() == 0 ? -1 : 1) * step.crossing().load().heads();
    }
    return left == 0;
  }

  /** The order gives a traveller for each column. Those before this column stay as they are. */
  private boolean anySolves(List<Integer> order, int column) {
    if (column == order.size()) {
      Referee referee = new Referee(puzzle);
      return steps.stream().allMatch(step -> referee.cross(reordered(step, order)) == null)
          && referee.isFinished();
    }
    for (int other = column; other < order.size(); other++) {
      List<Integer> swapped = new ArrayList<>(order);
      Collections.swap(swapped, column, other);
      int traveller = swapped.get(column);
      boolean fitsStart =
          puzzle.start().places().stream()
              .allMatch(at -> at.countOf(traveller) == at.countOf(column));
      if (fitsStart && anySolves(swapped, column + 1)) {
        return true;
      }
    }
    return false;
  }

  private static Step reordered(Step step, List<Integer> order) {
    Crossing read = step.crossing();
    Party.Builder load = new Party.Builder();
    read.load().forEach(entry -> load.add(order.get(entry.traveller()), entry.count()));
    return new Step(new Crossing(read.from(), read.to(), load.build()));
  }
}
