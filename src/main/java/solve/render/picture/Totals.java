package solve.render.picture;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;

/** The numbers that a picture shows beside a position, each as words such as "cost 12". */
final class Totals {
  private Totals() {}

  /** The time, the cost and the counters, as far as the puzzle has them. */
  static List<String> of(Puzzle puzzle, Score score, Position position) {
    List<String> totals = new ArrayList<>();
    if (puzzle.scoring().timed()) {
      totals.add("time " + Decimals.text(score.time()));
    }
    if (puzzle.scoring().cost() != null) {
      totals.add("cost " + Decimals.text(score.cost()));
    }
    totals.addAll(counters(puzzle, position));
    return totals;
  }

  static List<String> counters(Puzzle puzzle, Position position) {
    List<String> counters = new ArrayList<>();
    for (int index = 0; index < puzzle.counters().size(); index++) {
      counters.add(puzzle.counters().get(index).name() + " " + position.counters().get(index));
    }
    return counters;
  }

  /** Such as "Ida: 2 trips left", for each traveller who has a limit. */
  static List<String> tripsLeft(Puzzle puzzle, Position position) {
    List<String> left = new ArrayList<>();
    for (int index = 0; index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      Long trips = traveller.trips();
      if (trips != null) {
        long rest = trips - position.tripsMade().countOf(index);
        left.add(traveller.label() + " has " + Decimals.counted(rest, "trip") + " left");
      }
    }
    return left;
  }
}
