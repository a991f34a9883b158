package solve.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;

/**
 * A legal plan as the referee saw it, for renderers to draw. Step 0 is the start, and step i is
 * just after crossing i. A plan may have millions of steps, so positions are not stored.
 */
public final class Trace {
  private final Puzzle puzzle;
  private final Plan plan;
  private final List<Score> scores = new ArrayList<>(List.of(Score.of(0)));
  private final List<List<Long>> counters = new ArrayList<>();
  private final List<Party> tripsMade = new ArrayList<>();
  private final boolean hasCountersOrTrips;

  Trace(Puzzle puzzle, Plan plan) {
    this.puzzle = puzzle;
    this.plan = plan;
    this.hasCountersOrTrips = !puzzle.counters().isEmpty() || puzzle.limitsTrips();
    counters.add(puzzle.start().counters());
    tripsMade.add(puzzle.start().tripsMade());
  }

  void record(Referee referee) {
    if (puzzle.scoring().hasTimeOrCost()) {
      scores.add(referee.score());
    }
    if (hasCountersOrTrips) {
      counters.add(referee.counters());
      tripsMade.add(referee.tripsMade());
    }
  }

  public Plan plan() {
    return plan;
  }

  /** The number of crossings, which is also the last step. */
  public int size() {
    return plan.size();
  }

  /** The crossing that leads to a step, from 1. */
  public Crossing crossing(int step) {
    return plan.crossings().get(step - 1);
  }

  /** What all the crossings add up to. */
  public Score score() {
    return score(size());
  }

  /** What the crossings up to a step add up to. */
  public Score score(int step) {
    return puzzle.scoring().hasTimeOrCost() ? scores.get(step) : Score.of(step);
  }

  public List<Long> counters(int step) {
    return counters.get(hasCountersOrTrips ? step : 0);
  }

  /** The position at each step, in order. Each takes time in proportion to the cast. */
  public Stream<Position> positions() {
    List<Party> places = new ArrayList<>(puzzle.start().places());
    return IntStream.rangeClosed(0, size())
        .mapToObj(i -> i == 0 ? puzzle.start() : cross(places, i));
  }

  private Position cross(List<Party> places, int step) {
    Crossing crossing = crossing(step);
    places.set(crossing.from(), places.get(crossing.from()).minus(crossing.load()));
    places.set(crossing.to(), places.get(crossing.to()).plus(crossing.load()));
    int boat = puzzle.hasBoatsEverywhere() ? Position.EVERYWHERE : crossing.to();
    Party trips = tripsMade.get(hasCountersOrTrips ? step : 0);
    return new Position(List.copyOf(places), boat, counters(step), trips);
  }
}
