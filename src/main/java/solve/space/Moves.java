package solve.space;

import org.jspecify.annotations.Nullable;
import solve.budget.Budget;

/**
 * A reusable cursor over the legal crossings from a state, always in the same order:
 *
 * <pre>{@code
 * moves.of(state);
 * while (moves.next()) {
 *   visit(moves.neighbour());
 * }
 * }</pre>
 *
 * <p>For each route from the boat's place, it keeps the loads that the {@link CrossingJudge}
 * allows. They come from the route's {@link LoadIndex}, or from a {@link LoadGenerator} where an
 * index would be too large. Nothing is allocated for a crossing.
 */
public final class Moves {
  private final RiverSpace space;
  private final Budget budget;
  private final CrossingJudge judge;
  private final LoadGenerator generator;

  /** A bit for each place from which a boat has yet to leave. */
  private long originsLeft;

  /** A bit for each place to which the current boat has yet to go. */
  private long destinationsLeft;

  private int from;
  private boolean isOnRoute;
  private long effort;
  private @Nullable LoadIndex index;

  /** Which 64 of the index's loads are being tried, and a bit for each that is still to come. */
  private int word;

  private long untried;
  private int load;

  Moves(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.judge = new CrossingJudge(space);
    this.generator = new LoadGenerator(space, budget);
  }

  /** Starts again, before the first crossing from a state. */
  public void of(long[] state) {
    judge.setState(state);
    originsLeft =
        space.puzzle().hasBoatsEverywhere()
            ? -1L >>> (Long.SIZE - space.puzzle().river().size())
            : 1L << space.layout().boat(state);
    destinationsLeft = 0;
    isOnRoute = false;
  }

  /** Steps to the next crossing, or returns false if there is none. */
  public boolean next() {
    while (isOnRoute || openNextRoute()) {
      isOnRoute = index == null ? nextFromGenerator() : nextFromIndex(index);
      if (isOnRoute) {
        return true;
      }
    }
    return false;
  }

  /** The state that the crossing leads to, in the first words of a buffer that is used again. */
  public long[] neighbour() {
    return judge.target();
  }

  /** What the crossing adds to the minimized time or cost. */
  public long cost() {
    return judge.cost(index == null ? generator.time() : index.times[load]);
  }

  public FoldedCrossing move() {
    return index == null ? generator.crossing() : index.crossings[load];
  }

  private boolean openNextRoute() {
    while (destinationsLeft == 0) {
      if (originsLeft == 0) {
        return false;
      }
      from = Long.numberOfTrailingZeros(originsLeft);
      originsLeft &= originsLeft - 1;
      destinationsLeft = space.puzzle().river().routes().get(from);
    }
    int to = Long.numberOfTrailingZeros(destinationsLeft);
    destinationsLeft &= destinationsLeft - 1;
    judge.setRoute(from, to);
    effort = judge.effort();
    budget.work(judge.counts().length / 4 + 1);
    index = space.loadIndex(from, to, budget);
    word = -1;
    untried = 0;
    if (index == null) {
      generator.begin(judge.counts(), from, to);
    }
    return true;
  }

  private boolean nextFromGenerator() {
    while (generator.next()) {
      budget.work(effort);
      if (judge.allows(generator.effect, 0)) {
        return true;
      }
    }
    return false;
  }

  private boolean nextFromIndex(LoadIndex loads) {
    while (untried != 0 || nextWord(loads)) {
      load = word * Long.SIZE + Long.numberOfTrailingZeros(untried);
      untried &= untried - 1;
      if (judge.allows(loads.effects, load * loads.stride)) {
        return true;
      }
    }
    return false;
  }

  private boolean nextWord(LoadIndex loads) {
    while (untried == 0 && ++word < loads.words) {
      untried = loads.available(word, judge.counts());
      budget.work(judge.counts().length / 4 + Long.bitCount(untried) * effort + 1);
    }
    return untried != 0;
  }
}
