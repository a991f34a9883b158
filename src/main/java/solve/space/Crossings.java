package solve.space;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import solve.search.Budget;
import solve.search.Moves;

/**
 * The legal crossings from a state: each load, added to the state and to the tallies of both
 * places, and kept if they are safe. Loads come 64 at a time from the route's menu, or where that
 * would be too long, straight from the lister. Nothing is allocated for a move.
 */
final class Crossings implements Moves<Trip> {
  private final RiverSpace space;
  private final Budget budget;
  private final LoadLister lister;
  private final LoadList listed;
  private final int leftBase;
  private final int reachedBase;

  // The state and the tallies of the boat's two places, before and after the current load.
  private final long[] before;
  private final long[] after;
  private final int[] counts;

  private int from;
  private int to;
  private long routesLeft;
  private Hazard atLeft;
  private Hazard atReached;
  private @Nullable Menu menu;
  private LoadList loads;

  /** A bit for each load of the current word that is still to be tried. */
  private long untried;

  private int word;
  private int load;

  Crossings(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.lister = new LoadLister(space, budget);
    this.listed = new LoadList(space);
    this.loads = listed;
    this.atLeft = space.safety.at(0);
    this.atReached = atLeft;
    this.leftBase = space.leftBase();
    this.reachedBase = space.reachedBase();
    this.before = new long[listed.stride];
    this.after = new long[listed.stride];
    this.counts = new int[space.layout.slots.length];
  }

  @Override
  public void from(long[] state) {
    System.arraycopy(state, 0, before, 0, leftBase);
    space.layout.decode(before, counts);
    from = (int) space.layout.boat.get(before, 0);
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
    return !atLeft.strikes(after, leftBase) && !atReached.strikes(after, reachedBase);
  }

  /** Finds more loads to try, on this route or a later one. */
  private boolean fetch() {
    while (untried == 0) {
      if (to == from
          || (menu == null ? lister.isFinished() : (word + 1) * Long.SIZE >= loads.size)) {
        if (routesLeft == 0) {
          return false;
        }
        openNextRoute();
      } else if (menu != null) {
        untried = menu.available(++word, counts);
      } else {
        listed.size = 0;
        lister.list(listed, Long.SIZE);
        untried = listed.size == 0 ? 0 : -1L >>> (Long.SIZE - listed.size);
      }
      budget.work(counts.length / 4 + Long.bitCount(untried) * (1L + space.safety.words) + 1);
    }
    return true;
  }

  private void openNextRoute() {
    to = Long.numberOfTrailingZeros(routesLeft);
    routesLeft &= routesLeft - 1;
    atReached = space.safety.onArrival(to);
    space.tally(counts, to, before, reachedBase);
    menu = space.menu(from, to, budget);
    loads = menu == null ? listed : menu.loads;
    word = menu == null ? 0 : -1;
    if (menu == null) {
      lister.begin(counts, from, to);
    }
  }

  @Override
  public long[] target() {
    return after;
  }

  @Override
  public long cost() {
    return loads.times[load];
  }

  @Override
  public Trip back() {
    return menu == null ? loads.back(load, from, to) : menu.backs[load];
  }

  /** A multinomial: the ways to choose, from the slots where they arrive, who goes back. */
  @Override
  public BigInteger waysBack() {
    Trip trip = back();
    BigInteger ways = BigInteger.ONE;
    int[] arrived = null;
    for (int pick = 0; pick < trip.undone.length; pick++) {
      Slot slot = trip.undone[pick].target;
      if (!slot.kind.isCrowd && slot.kind.size > 1) {
        arrived = arrived == null ? space.layout.decode(after) : arrived;
        ways = ways.multiply(Choices.count(arrived[slot.index], trip.families[pick]));
        arrived[slot.index] -= trip.families[pick];
      }
    }
    return ways;
  }
}
