package solve.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.search.Budget;

/**
 * The move generator. It counts down through the loads like an odometer: fill the boat greedily,
 * judge the load, put one family of the last shift ashore, and fill again from the next shift on.
 *
 * <p>Only weight and seats cut a partial load short, since one that lacks its crew or breaks a rule
 * may be mended by adding to it. The fullest load comes first, so a boat that takes everyone ends a
 * search at once.
 */
final class LoadLister {

  private final RiverSpace space;
  private final Budget budget;

  /** What the current load changes, and then its own tallies. */
  private final long[] effect;

  /** For each slot, the families that are not aboard. */
  private final int[] ashore;

  // The shifts on offer, and for each the least weight from there on.
  private final List<Shift> options = new ArrayList<>();
  private long[] lightest = new long[0];
  private int rowerOptions;

  // The load, as a stack of options with how many families take each.
  private int[] picked = new int[0];
  private int[] families = new int[0];
  private int picks;
  private long spareWeight;
  private long spareSeats;
  private long rowers;

  private long candidates;

  LoadLister(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.effect = new long[space.aboardBase() + space.safety.words];
    this.ashore = new int[space.layout.slots.length];
  }

  /** Begins on the loads for a route, given how many families each slot has. */
  void begin(int[] counts, int from, int to) {
    System.arraycopy(counts, 0, ashore, 0, ashore.length);
    Arrays.fill(effect, 0);
    space.layout.boat.add(effect, 0, (long) to - from);
    options.clear();
    rowerOptions = 0;
    for (Slot slot : space.boardingOrder) {
      if (ashore[slot.index] > 0) {
        offer(space.shifts(slot, from, to));
      }
    }
    if (options.size() > picked.length) {
      lightest = new long[options.size()];
      picked = new int[options.size()];
      families = new int[options.size()];
    }
    long least = Long.MAX_VALUE;
    for (int option = options.size() - 1; option >= 0; option--) {
      least = Math.min(least, options.get(option).weight);
      lightest[option] = least;
    }
    picks = 0;
    spareWeight = space.ferry.capacity;
    spareSeats = space.ferry.seats;
    rowers = 0;
    candidates = 0;
    fill(0);
  }

  private void offer(Shift[] shifts) {
    for (Shift shift : shifts) {
      options.add(shift);
      rowerOptions = shift.rowers > 0 ? options.size() : rowerOptions;
    }
  }

  boolean isFinished() {
    return picks == 0;
  }

  /** Looks at up to {@code most} more loads that fit, and adds those that the boat allows. */
  void list(LoadList into, long most) {
    for (long seen = 0; seen < most && picks > 0; seen++) {
      if (rowers >= space.ferry.crew && !space.safety.inBoat.strikes(effect, space.aboardBase())) {
        into.add(effect);
        for (int pick = 0; pick < picks; pick++) {
          into.addPick(options.get(picked[pick]), families[pick]);
        }
      }
      budget.listed(++candidates);
      budget.work(effect.length + picks);
      int last = picked[picks - 1];
      board(options.get(last), -1);
      picks -= --families[picks - 1] == 0 ? 1 : 0;
      fill(last + 1);
    }
  }

  private void fill(int first) {
    for (int option = first; canBoardFrom(option); option++) {
      Shift shift = options.get(option);
      long count = Math.min(ashore[shift.source.index], shift.most);
      if (count * shift.seats > spareSeats) {
        count = spareSeats / shift.seats;
      }
      if (count * shift.weight > spareWeight) {
        count = spareWeight / shift.weight;
      }
      if (count > 0) {
        board(shift, (int) count);
        picked[picks] = option;
        families[picks++] = (int) count;
      }
    }
  }

  /** Rowers come first among the options, so past them a load without its crew never gets it. */
  private boolean canBoardFrom(int option) {
    return option < (rowers < space.ferry.crew ? rowerOptions : options.size())
        && spareSeats > 0
        && spareWeight >= lightest[option];
  }

  private void board(Shift shift, int count) {
    ashore[shift.source.index] -= count;
    spareWeight -= count * shift.weight;
    spareSeats -= (long) count * shift.seats;
    rowers += (long) count * shift.rowers;
    shift.apply(effect, count);
  }
}
