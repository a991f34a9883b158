package solve.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.budget.Budget;

/**
 * Lists the loads that the boat allows. It counts down through the loads like an odometer: fill the
 * boat greedily, judge the load, put one family of the last move ashore, and fill again from the
 * next move on.
 *
 * <p>Only weight and seats cut a partial load short, since one that lacks its crew or breaks a rule
 * may be mended by adding to it. The fullest load comes first, so a boat that takes everyone ends a
 * search at once.
 */
final class LoadGenerator {

  private final RiverSpace space;
  private final Budget budget;
  private final long crew;

  /** What the current load changes, and then its own tallies. */
  private final long[] effect;

  /** For each count, the families that are not aboard. */
  private final int[] ashore;

  // The moves on offer, and for each the least weight from there on.
  private final List<FamilyMove> options = new ArrayList<>();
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
  private boolean finished;

  LoadGenerator(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.crew = space.limits.crew();
    this.effect = new long[space.aboardBase() + space.words];
    this.ashore = new int[space.layout.counts.length];
  }

  /** Begins on the loads for a route, given how many families each pattern has. */
  void begin(int[] counts, int from, int to) {
    System.arraycopy(counts, 0, ashore, 0, ashore.length);
    Arrays.fill(effect, 0);
    space.layout.addToBoat(effect, to - from);

    options.clear();
    rowerOptions = 0;
    for (PatternCount count : space.boardingOrder) {
      if (ashore[count.index] > 0) {
        offer(space.familyMoves(count, from, to));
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
    spareWeight = space.limits.capacity();
    spareSeats = space.limits.seats();
    rowers = 0;
    candidates = 0;
    fill(0);
    finished = picks == 0 && crew > 0;
  }

  /** Begins on every load that the route has in any state. */
  void beginWithEveryone(int from, int to) {
    int[] plenty = new int[ashore.length];
    for (PatternCount count : space.layout.counts) {
      plenty[count.index] = count.alike.size();
    }
    begin(plenty, from, to);
  }

  /** Passes over up to {@code most} loads, and returns whether none remain. */
  boolean skip(long most) {
    for (long seen = 0; seen < most && !finished; seen++) {
      budget.work(2L + picks);
      advance();
    }
    return finished;
  }

  private void offer(FamilyMove[] moves) {
    for (FamilyMove move : moves) {
      options.add(move);
      rowerOptions = move.rowers > 0 ? options.size() : rowerOptions;
    }
  }

  boolean isFinished() {
    return finished;
  }

  /** Looks at up to {@code most} more loads that fit, and adds those that the boat allows. */
  void list(LoadList into, long most) {
    for (long seen = 0; seen < most && !finished; seen++) {
      if (rowers >= crew && !space.safety.inBoat().isViolated(effect, space.aboardBase())) {
        into.add(effect);
        for (int pick = 0; pick < picks; pick++) {
          into.addPick(options.get(picked[pick]), families[pick]);
        }
      }
      budget.listed(++candidates);
      budget.work(effect.length + picks + space.safety.inBoat().size());
      advance();
    }
  }

  /** The empty boat comes last, and only if it needs no crew. */
  private void advance() {
    if (picks == 0) {
      finished = true;
      return;
    }
    int last = picked[picks - 1];
    board(options.get(last), -1);
    if (--families[picks - 1] == 0) {
      picks--;
    }
    fill(last + 1);
    finished = picks == 0 && crew > 0;
  }

  private void fill(int first) {
    for (int option = first; canBoardFrom(option); option++) {
      FamilyMove move = options.get(option);
      long count = Math.min(ashore[move.source.index], move.most);
      if (count * move.seats > spareSeats) {
        count = spareSeats / move.seats;
      }
      if (count * move.weight > spareWeight) {
        count = spareWeight / move.weight;
      }
      if (count > 0) {
        board(move, (int) count);
        picked[picks] = option;
        families[picks++] = (int) count;
      }
    }
  }

  /** Rowers come first among the options, so past them a load without its crew never gets it. */
  private boolean canBoardFrom(int option) {
    return option < (rowers < crew ? rowerOptions : options.size())
        && spareSeats > 0
        && spareWeight >= lightest[option];
  }

  private void board(FamilyMove move, int count) {
    ashore[move.source.index] -= count;
    spareWeight -= count * move.weight;
    spareSeats -= (long) count * move.seats;
    rowers += (long) count * move.rowers;
    move.apply(effect, count);
  }
}
