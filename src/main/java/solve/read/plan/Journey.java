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
 * The steps that have been read so far, and where they leave everyone, by no rules at all. A
 * journey never changes, so readings share the steps on which they agree.
 */
final class Journey {
  private final @Nullable Journey before;
  private final @Nullable Step last;
  private final int size;
  private final int boat;
  private final int hash;

  Journey(Position start) {
    this.before = null;
    this.last = null;
    this.size = 0;
    this.boat = start.boat();
    this.hash = 0;
  }

  private Journey(Journey before, Step last) {
    this.before = before;
    this.last = last;
    this.size = before.size + 1;
    this.boat = before.boat == Position.EVERYWHERE ? before.boat : last.crossing().to();
    this.hash = 31 * before.hash + last.hashCode();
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
    return new Journey(this, step);
  }

  int size() {
    return size;
  }

  /** A place, or {@link Position#EVERYWHERE}. */
  int boat() {
    return boat;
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

  @Override
  @SuppressWarnings("ReferenceEquality") // A shared beginning need not be compared.
  public boolean equals(@Nullable Object object) {
    if (!(object instanceof Journey journey) || journey.size != size || journey.hash != hash) {
      return false;
    }
    Journey other = journey;
    for (Journey own = this; own != other && own != null && other != null; own = own.before) {
      if (own.last != null && !own.last.equals(other.last)) {
        return false;
      }
      other = other.before;
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
