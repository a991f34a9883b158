package solve.search.heuristic.bound;

import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.PathCost;
import solve.search.heuristic.model.State;

/**
 * A bound on time for two banks. Each crossing's time is split at a cap. A {@link PatternDatabase}
 * bounds the parts below the cap, and this adds the <em>excess</em> above it.
 *
 * <p>If n travellers who are slower than t must leave a bank, then at least n / seats crossings
 * from it, rounded up, take longer than t. The excess sums that over every t above the cap. With
 * two seats, a cap of 5 and the times 10, 8 and 7, one crossing lasts from 8 to 10, one from 7 to 8
 * and two from 5 to 7, so it is 2 + 1 + 4.
 */
final class TimeBound implements LowerBound {
  private final Model model;
  private final PatternDatabase capped;
  private final int seats;

  /** For each kind above the cap, by how much it is slower than the next kind, or than the cap. */
  private final long[] gaps;

  TimeBound(Model model, PatternDatabase capped) {
    this.model = model;
    this.capped = capped;
    this.seats = Math.max(1, model.seats());
    int slow = 0;
    while (slow < model.kinds() && model.kind(slow).time() > capped.cap()) {
      slow++;
    }
    this.gaps = new long[slow];
    long faster = capped.cap();
    for (int kind = slow - 1; kind >= 0; kind--) {
      long time = Math.max(faster, Math.min(model.kind(kind).time(), PathCost.MAX_TIME));
      gaps[kind] = time - faster;
      faster = time;
    }
  }

  @Override
  public Estimator from(State state) {
    int index = capped.index(state);
    int[] waiting = waiting(state, state.boat());
    long excess = excess(waiting) + excess(waiting(state, 1 - state.boat()));
    return (load, enough) -> {
      long below = capped.through(index, load);
      if (below >= PathCost.INFINITE) {
        return PathCost.INFINITE;
      }
      long slack = PathCost.time(enough) - PathCost.time(below) - excess;
      return below + PathCost.of(excess + waste(load, waiting, slack), 0);
    };
  }

  /** For each kind above the cap, how many of it and of the slower kinds must leave a bank. */
  private int[] waiting(State state, int bank) {
    int[] waiting = new int[gaps.length];
    int sum = 0;
    for (int kind = 0; kind < gaps.length; kind++) {
      sum += model.kind(kind).mustLeave(bank) ? state.count(bank, kind) : 0;
      waiting[kind] = sum;
    }
    return waiting;
  }

  private long excess(int[] waiting) {
    long excess = 0;
    for (int kind = 0; kind < gaps.length; kind++) {
      excess += gaps[kind] * crossings(waiting[kind]);
    }
    return excess;
  }

  /**
   * The time above the cap that a load spends without saving a later crossing as slow. The sum
   * stops once it is more than the slack.
   */
  private long waste(Load load, int[] waiting, long slack) {
    int slowest = gaps.length;
    for (int seat = 0; seat < load.size(); seat++) {
      slowest = Math.min(slowest, load.kind(seat));
    }
    long waste = 0;
    int taken = load.openSeats();
    for (int kind = slowest; kind < gaps.length && waste <= slack; kind++) {
      taken += model.kind(kind).mustLeave(load.from()) ? load.countOf(kind) : 0;
      if (taken >= seats) {
        break;
      }
      if (crossings(Math.max(0, waiting[kind] - taken)) == crossings(waiting[kind])) {
        waste += gaps[kind];
      }
    }
    return waste;
  }

  private int crossings(int travellers) {
    return (travellers + seats - 1) / seats;
  }

  @Override
  public int effort() {
    return 5;
  }
}
