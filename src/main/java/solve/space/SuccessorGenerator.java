package solve.space;

import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.space.symmetry.FoldedCrossing;

/**
 * Lists the legal crossings from a state: for each route from the boat's place, each load that the
 * {@link CrossingJudge} allows. Loads come 64 at a time from the route's {@link LoadIndex}, or from
 * a {@link LoadGenerator} where an index would be too large. Nothing is allocated for a crossing.
 */
final class SuccessorGenerator implements Moves<FoldedCrossing> {
  private final RiverSpace space;
  private final Budget budget;
  private final CrossingJudge judge;
  private final LoadGenerator generator;
  private final LoadList generated;

  /** A bit for each place from which a boat has yet to leave. */
  private long originsLeft;

  /** A bit for each place to which the current boat has yet to go. */
  private long destinationsLeft;

  private int from;
  private int to;
  private long effort;
  private @Nullable LoadIndex index;
  private LoadList loads;

  /** Which 64 of the loads are being tried, and a bit for each of them that is still to come. */
  private int word;

  private long untried;
  private int load;

  SuccessorGenerator(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.judge = new CrossingJudge(space);
    this.generator = new LoadGenerator(space, budget);
    this.generated = new LoadList(space);
    this.loads = generated;
  }

  @Override
  public void of(long[] state) {
    judge.setState(state);
    originsLeft = space.boats(state);
    untried = 0;
    openNextOrigin();
  }

  @Override
  public boolean next() {
    while (untried != 0 || fetchLoads()) {
      load = word * Long.SIZE + Long.numberOfTrailingZeros(untried);
      untried &= untried - 1;
      if (judge.allows(loads.effects, load * loads.stride)) {
        return true;
      }
    }
    return false;
  }

  /** Finds more loads to try, on this route or a later one. */
  private boolean fetchLoads() {
    while (untried == 0) {
      if (isRouteFinished()) {
        if (destinationsLeft != 0) {
          openNextRoute();
        } else if (originsLeft != 0) {
          openNextOrigin();
        } else {
          return false;
        }
      } else if (index != null) {
        untried = index.available(++word, judge.counts);
      } else {
        generated.size = 0;
        generator.list(generated, Long.SIZE);
        untried = generated.size == 0 ? 0 : -1L >>> (Long.SIZE - generated.size);
      }
      budget.work(judge.counts.length / 4 + Long.bitCount(untried) * effort + 1);
    }
    return true;
  }

  private boolean isRouteFinished() {
    if (to == from) {
      return true;
    }
    return index == null ? generator.isFinished() : (word + 1) * Long.SIZE >= loads.size;
  }

  private void openNextOrigin() {
    from = Long.numberOfTrailingZeros(originsLeft);
    originsLeft &= originsLeft - 1;
    destinationsLeft = space.routesFrom(from);
    to = from;
  }

  private void openNextRoute() {
    to = Long.numberOfTrailingZeros(destinationsLeft);
    destinationsLeft &= destinationsLeft - 1;
    judge.setRoute(from, to);
    effort = judge.effort();
    index = space.loadIndex(from, to, budget);
    if (index == null) {
      loads = generated;
      word = 0;
      generator.begin(judge.counts, from, to);
    } else {
      loads = index.loads;
      word = -1;
    }
  }

  @Override
  public long[] neighbour() {
    return judge.target();
  }

  @Override
  public long cost() {
    return judge.cost(loads.times[load]);
  }

  @Override
  public FoldedCrossing move() {
    return index == null ? loads.crossing(load, from, to) : index.crossing(load, from, to);
  }
}
