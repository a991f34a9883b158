package solve.read.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;

/**
 * The steps that have been read so far, and where they leave everyone, by no rules at all. Readings
 * that agree on the steps have the same object, so comparing them takes no time.
 */
final class Journey {
  private final @Nullable Journey before;
  private final @Nullable Step last;
  final int size;

  /** A place, or {@link Position#EVERYWHERE}. */
  final int boat;

  // The journeys that add one step to this one, as a linked list.
  private @Nullable Journey firstLonger;
  private @Nullable Journey nextOfSameLength;

  /** The start has no journey before it, and no step. */
  Journey(@Nullable Journey before, @Nullable Step last, int boat) {
    this.before = before;
    this.last = last;
    this.size = before == null ? 0 : before.size + 1;
    this.boat = boat;
  }

  /** The other bank, for a crossing that gives no direction, if the puzzle lets it give none. */
  static int opposite(Puzzle puzzle, int boat) {
    Rejection.require(
        puzzle.river().size() == 2,
        "must name where it goes, since there are more than two places");
    Rejection.require(
        boat != Position.EVERYWHERE,
        "must say which way it goes, since a boat waits at every place");
    return 1 - boat;
  }

  Journey then(Step step) {
    for (Journey known = firstLonger; known != null; known = known.nextOfSameLength) {
      if (step.equals(known.last)) {
        return known;
      }
    }
    int next = boat == Position.EVERYWHERE ? boat : step.crossing().to();
    Journey longer = new Journey(this, step, next);
    longer.nextOfSameLength = firstLonger;
    firstLonger = longer;
    return longer;
  }

  @Nullable Crossing last() {
    return last == null ? null : last.crossing();
  }

  /** The steps after the given number of them. */
  List<Step> stepsAfter(int count) {
    List<Step> steps = new ArrayList<>(size - count);
    for (Journey at = this; at != null && at.last != null && at.size > count; at = at.before) {
      steps.add(at.last);
    }
    Collections.reverse(steps);
    return steps;
  }

  /** Who is at each place now, given who was there after some number of steps. */
  List<Party> places(List<Party> earlier, int count) {
    Party.Builder[] gains = new Party.Builder[earlier.size()];
    Party.Builder[] losses = new Party.Builder[earlier.size()];
    Arrays.setAll(gains, place -> new Party.Builder().add(earlier.get(place)));
    Arrays.setAll(losses, place -> new Party.Builder());
    for (Step step : stepsAfter(count)) {
      gains[step.crossing().to()].add(step.crossing().load());
      losses[step.crossing().from()].add(step.crossing().load());
    }
    List<Party> places = new ArrayList<>();
    for (int place = 0; place < gains.length; place++) {
      places.add(gains[place].build().minus(losses[place].build()));
    }
    return places;
  }
}
