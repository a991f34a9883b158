package solve.answer;

import solve.puzzle.Crossing;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;

/** Measures what a crossing does for the travellers' distances from their goals, in routes. */
final class Progress {
  private final Puzzle puzzle;
  private final int[][] distances;

  Progress(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.distances = puzzle.river().distances();
  }

  /** Whether anyone has a goal place. */
  static boolean isMeasurable(Puzzle puzzle) {
    return puzzle.goal().places().stream().anyMatch(place -> place != Goal.ANYWHERE);
  }

  /** How much nearer to their goals the crossing brings those aboard, in total. */
  long gain(Crossing crossing) {
    long gain = 0;
    for (Party.Entry entry : crossing.load()) {
      gain += (long) entry.count() * gain(entry.traveller(), crossing);
    }
    return gain;
  }

  private int gain(int traveller, Crossing crossing) {
    int goal = puzzle.goal().places().get(traveller);
    return goal == Goal.ANYWHERE
        ? 0
        : distances[crossing.from()][goal] - distances[crossing.to()][goal];
  }

  /** Those whom the crossing carries away from their goals, and who are not needed to row. */
  Party carriedAway(Crossing crossing) {
    long freeOars = puzzle.boat().crew();
    for (Party.Entry entry : crossing.load()) {
      if (puzzle.rowers().contains(entry.traveller()) && gain(entry.traveller(), crossing) >= 0) {
        freeOars = Math.max(0, freeOars - entry.count());
      }
    }
    Party.Builder passengers = new Party.Builder();
    for (Party.Entry entry : crossing.load()) {
      if (gain(entry.traveller(), crossing) < 0) {
        boolean rows = puzzle.rowers().contains(entry.traveller());
        int rowing = rows ? (int) Math.min(freeOars, entry.count()) : 0;
        freeOars -= rowing;
        passengers.add(entry.traveller(), entry.count() - rowing);
      }
    }
    return passengers.build();
  }
}
