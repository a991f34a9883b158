package solve.space;

import java.math.BigInteger;
import java.util.Arrays;
import solve.search.Budget;
import solve.search.Moves;

/**
 * The move generator. It counts down through the loads like an odometer: fill the boat greedily,
 * judge the load, put one family of the last shift ashore, and fill again from the next shift on.
 *
 * <p>Only weight and seats cut a partial load short, since one that lacks its crew or breaks a rule
 * may be mended by adding to it. The fullest load comes first, so a boat that takes everyone ends a
 * search at once. Nothing is allocated for a move.
 */
final class Crossings implements Moves<Trip> {
  private static final int BATCH = 1024;

  private final RiverSpace space;
  private final Ferry ferry;
  private final Budget budget;
  private final int leftBase;
  private final int reachedBase;
  private final int aboardBase;
  private final Hazard[] inBoat;

  /** The next state and the three sets of tallies, with the current load moved. */
  private final long[] words;

  /** For each slot, the families that are not aboard. */
  private final int[] ashore;

  private int from;
  private int to;
  private long routesLeft;
  private Hazard[] atLeft;
  private Hazard[] atReached;

  // The shifts on offer on this route, and for each the least weight from there on.
  private Shift[] options = new Shift[16];
  private long[] lightest = new long[16];
  private int optionCount;
  private int rowerOptions;

  // The load, as a stack of options with how many families take each.
  private int[] picked = new int[16];
  private int[] families = new int[16];
  private int picks;
  private long spareWeight;
  private long spareSeats;
  private long rowers;

  private long candidates;

  Crossings(RiverSpace space, Budget budget) {
    this.space = space;
    this.ferry = space.ferry;
    this.budget = budget;
    this.aboardBase = space.aboardBase();
    this.leftBase = space.leftBase();
    this.reachedBase = space.reachedBase();
    this.inBoat = space.safety.inBoat;
    this.atLeft = inBoat;
    this.atReached = inBoat;
    this.words = new long[space.crossingWords()];
    this.ashore = new int[space.layout.slots.length];
  }

  @Override
  public void from(long[] state) {
    budget.work(ashore.length + candidates % BATCH * (1 + space.safety.words));
    for (int word = 0; word < words.length; word++) {
      words[word] = word < aboardBase ? state[word] : 0;
    }
    space.layout.decode(words, ashore);
    from = (int) space.layout.boat.get(words, 0);
    to = from;
    routesLeft = space.puzzle.river().routes().get(from);
    atLeft = space.safety.at(from);
    space.tally(ashore, from, words, leftBase);
    picks = 0;
    spareWeight = ferry.capacity;
    spareSeats = ferry.seats;
    rowers = 0;
    candidates = 0;
  }

  @Override
  public boolean next() {
    while (nextLoad()) {
      if (isAllowedAboard()
          && Hazard.noneStrikes(atLeft, words, leftBase)
          && Hazard.noneStrikes(atReached, words, reachedBase)) {
        return true;
      }
    }
    return false;
  }

  /** Steps to the next load that fits the boat, legal or not. */
  boolean nextLoad() {
    if (++candidates % BATCH == 0) {
      budget.work((long) BATCH * (1 + space.safety.words));
      budget.listed(candidates);
    }
    if (picks > 0) {
      int option = picked[picks - 1];
      board(options[option], -1);
      picks -= --families[picks - 1] == 0 ? 1 : 0;
      fill(option + 1);
    }
    while (picks == 0 && routesLeft != 0) {
      openNextRoute();
    }
    return picks > 0;
  }

  boolean isAllowedAboard() {
    return rowers >= ferry.crew && Hazard.noneStrikes(inBoat, words, aboardBase);
  }

  private void fill(int first) {
    for (int option = first;
        option < (rowers < ferry.crew ? rowerOptions : optionCount)
            && spareSeats > 0
            && spareWeight >= lightest[option];
        option++) {
      Shift shift = options[option];
      long count = Math.min(ashore[shift.source.index], shift.most);
      if (count * shift.seats > spareSeats) {
        count = count == 1 ? 0 : spareSeats / shift.seats;
      }
      if (count * shift.weight > spareWeight) {
        count = count == 1 ? 0 : spareWeight / shift.weight;
      }
      if (count > 0) {
        board(shift, (int) count);
        picked[picks] = option;
        families[picks++] = (int) count;
      }
    }
  }

  private void board(Shift shift, int count) {
    ashore[shift.source.index] -= count;
    spareWeight -= count * shift.weight;
    spareSeats -= (long) count * shift.seats;
    rowers += (long) count * shift.rowers;
    shift.apply(words, count);
  }

  private void openNextRoute() {
    int previous = to;
    to = Long.numberOfTrailingZeros(routesLeft);
    routesLeft &= routesLeft - 1;
    space.layout.boat.add(words, 0, (long) to - previous);
    atReached = space.safety.onArrival(to);
    Arrays.fill(words, reachedBase, words.length, 0);
    space.tally(ashore, to, words, reachedBase);
    optionCount = 0;
    rowerOptions = 0;
    for (Slot slot : space.boardingOrder) {
      if (ashore[slot.index] > 0) {
        offer(space.shifts(slot, from, to));
      }
    }
    long least = Long.MAX_VALUE;
    for (int option = optionCount - 1; option >= 0; option--) {
      least = Math.min(least, options[option].weight);
      lightest[option] = least;
    }
    fill(0);
  }

  private void offer(Shift[] shifts) {
    if (optionCount + shifts.length > options.length) {
      options = Arrays.copyOf(options, 2 * (optionCount + shifts.length));
      lightest = new long[options.length];
      picked = new int[options.length];
      families = new int[options.length];
    }
    for (Shift shift : shifts) {
      options[optionCount++] = shift;
      rowerOptions = shift.rowers > 0 ? optionCount : rowerOptions;
    }
  }

  @Override
  public long[] target() {
    return words;
  }

  @Override
  public long cost() {
    long time = 0;
    for (int pick = 0; pick < picks; pick++) {
      time = Math.max(time, options[picked[pick]].time);
    }
    return time;
  }

  @Override
  public Trip back() {
    Shift[] shifts = new Shift[picks];
    for (int pick = 0; pick < picks; pick++) {
      shifts[pick] = options[picked[pick]];
    }
    return new Trip(to, from, shifts, Arrays.copyOf(families, picks));
  }

  /** A multinomial: the ways to choose, from the slots where they arrive, who goes back. */
  @Override
  public BigInteger waysBack() {
    BigInteger ways = BigInteger.ONE;
    int[] counts = null;
    for (int pick = 0; pick < picks; pick++) {
      Slot slot = options[picked[pick]].target;
      if (!slot.kind.isCrowd && slot.kind.size > 1) {
        counts = counts == null ? space.layout.decode(words) : counts;
        ways = ways.multiply(Choices.count(counts[slot.index], families[pick]));
        counts[slot.index] -= families[pick];
      }
    }
    return ways;
  }
}
