package solve.space;

import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.space.symmetry.FoldedCrossing;
import solve.space.tally.CompiledDanger;

/**
 * The legal crossings from a state: each load, added to the state and to the tallies of both
 * places, and kept if they are safe. Loads come 64 at a time from the route's index, or where that
 * would be too long, straight from the generator. Nothing is allocated for a move.
 */
final class SuccessorGenerator implements Moves<FoldedCrossing> {
  private final RiverSpace space;
  private final Budget budget;
  private final LoadGenerator generator;
  private final LoadList listed;
  private final int leftBase;
  private final int reachedBase;

  // The state and the tallies of the boat's two places, before and after the current load.
  private final long[] before;
  private final long[] after;
  private final int[] counts;

  /** A bit for each place from which a boat has yet to leave. */
  private long originsLeft;

  private int from;
  private int to;
  private long routesLeft;
  private CompiledDanger atLeft;
  private CompiledDanger atReached;
  private @Nullable LoadIndex index;
  private LoadList loads;

  /** A bit for each load of the current word that is still to be tried. */
  private long untried;

  private int word;
  private int load;

  SuccessorGenerator(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.generator = new LoadGenerator(space, budget);
    this.listed = new LoadList(space);
    this.loads = listed;
    this.atLeft = space.safety.at(0);
    this.atReached = atLeft;
    this.leftBase = space.leftBase();
    this.reachedBase = space.reachedBase();
    this.before = new long[listed.stride];
    this.after = new long[listed.stride];
    this.counts = new int[space.layout.counts.length];
  }

  @Override
  public void of(long[] state) {
    System.arraycopy(state, 0, before, 0, leftBase);
    space.layout.decode(before, counts);
    originsLeft = space.boats(before);
    openNextOrigin();
  }

  private void openNextOrigin() {
    from = Long.numberOfTrailingZeros(originsLeft);
    originsLeft &= originsLeft - 1;
    routesLeft = space.routesFrom(from);
    atLeft = space.safety.at(from);
    space.tally(counts, from, before, leftBase);
    untried = 0;
    to = from;
  }

  @Override
  public boolean next() {
    while (untried != 0 || fetch()) {
      load = word * Long.SIZE + Long.numberOfTrailingZeros(untried);
      untried &= untried - 1;
      if (isSafeAfter(loads.effects, load * after.length)) {
        return true;
      }
    }
    return false;
  }

  private boolean isSafeAfter(long[] effects, int offset) {
    for (int i = 0; i < after.length; i++) {
      after[i] = before[i] + effects[offset + i];
    }
    return !atLeft.isViolated(after, leftBase) && !atReached.isViolated(after, reachedBase);
  }

  /** Finds more loads to try, on this route or a later one. */
  private boolean fetch() {
    while (untried == 0) {
      if (isRouteFinished()) {
        if (routesLeft != 0) {
          openNextRoute();
        } else if (originsLeft != 0) {
          openNextOrigin();
        } else {
          return false;
        }
      } else if (index != null) {
        untried = index.available(++word, counts);
      } else {
        listed.size = 0;
        generator.list(listed, Long.SIZE);
        untried = listed.size == 0 ? 0 : -1L >>> (Long.SIZE - listed.size);
      }
      long effort = 1L + space.words + atLeft.size() / 2;
      budget.work(counts.length / 4 + Long.bitCount(untried) * effort + 1);
    }
    return true;
  }

  private boolean isRouteFinished() {
    if (to == from) {
      return true;
    }
    return index == null ? generator.isFinished() : (word + 1) * Long.SIZE >= loads.size;
  }

  private void openNextRoute() {
    to = Long.numberOfTrailingZeros(routesLeft);
    routesLeft &= routesLeft - 1;
    atReached = space.safety.onArrival(to);
    space.tally(counts, to, before, reachedBase);
    index = space.loadIndex(from, to, budget);
    loads = index == null ? listed : index.loads;
    word = index == null ? 0 : -1;
    if (index == null) {
      generator.begin(counts, from, to);
    }
  }

  @Override
  public long[] neighbour() {
    return after;
  }

  @Override
  public long cost() {
    return loads.times[load];
  }

  @Override
  public FoldedCrossing move() {
    return index == null ? loads.crossing(load, from, to) : index.crossing(load, from, to);
  }

  int from() {
    return from;
  }

  int to() {
    return to;
  }

  /** The value of each count in the state that is being left. */
  int[] counts() {
    return counts;
  }
}
