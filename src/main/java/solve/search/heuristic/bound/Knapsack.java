package solve.search.heuristic.bound;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import solve.search.heuristic.model.Kind;
import solve.search.heuristic.model.Model;

/**
 * Finds the most valuable load that the whole cast could make, by branch and bound in exact
 * integers. If that takes too long it settles for an upper bound.
 */
final class Knapsack {
  private static final int MAX_STEPS = 2_000_000;

  private final Model model;
  private final long[] values;
  private final long ceiling;
  private final long bestRower;

  /** The kinds, the most valuable first and then the lightest. */
  private final int[] order;

  private final int[] aboard;
  private final int[] taken;
  private int[] bestLoad = {};
  private long best;
  private int steps;

  /**
   * @param values for each kind, a value of 0 or more
   * @param ceiling a value that no load exceeds
   */
  Knapsack(Model model, long[] values, long ceiling) {
    this.model = model;
    this.values = values;
    this.ceiling = ceiling;
    this.order =
        IntStream.range(0, values.length)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingLong(kind -> -values[kind])
                    .thenComparingLong(kind -> model.kind(kind).weight()))
            .mapToInt(kind -> kind)
            .toArray();
    this.bestRower =
        Arrays.stream(order)
            .filter(kind -> model.kind(kind).rows())
            .mapToLong(kind -> values[kind])
            .max()
            .orElse(0);
    this.aboard = new int[model.seats()];
    this.taken = new int[values.length];
  }

  /** A value that no load exceeds. Unless the steps ran out, some load has it. */
  long most() {
    best = 0;
    fill(0, 0, model.capacity(), model.crew(), 0);
    return best;
  }

  /**
   * The kinds in the best load that has this kind, or none if that is worth no more than a floor.
   */
  int[] bestWith(int kind, long floor) {
    best = floor;
    bestLoad = new int[0];
    if (aboard.length > 0) {
      board(kind, 0, 0, model.capacity(), model.crew(), 0);
    }
    return bestLoad;
  }

  int steps() {
    return steps;
  }

  /** Tries the kinds from some rank on in the next seat. */
  private void fill(int firstRank, int seat, long room, int rowersNeeded, long value) {
    if (rowersNeeded == 0 && value > best) {
      best = value;
      bestLoad = Arrays.copyOf(aboard, seat);
    }
    int freeSeats = aboard.length - seat - rowersNeeded;
    for (int rank = firstRank; rank < order.length && seat < aboard.length; rank++) {
      long next = values[order[rank]];
      long hope =
          Math.min(ceiling, value + rowersNeeded * Math.min(next, bestRower) + freeSeats * next);
      if (freeSeats < 0 || hope <= best) {
        return;
      }
      if (++steps > MAX_STEPS) {
        best = hope;
        return;
      }
      board(order[rank], rank, seat, room, rowersNeeded, value);
    }
  }

  private void board(int index, int rank, int seat, long room, int rowersNeeded, long value) {
    Kind kind = model.kind(index);
    if (kind.weight() <= room && taken[index] < kind.count()) {
      aboard[seat] = index;
      taken[index]++;
      int stillNeeded = kind.rows() ? Math.max(0, rowersNeeded - 1) : rowersNeeded;
      fill(rank, seat + 1, room - kind.weight(), stillNeeded, value + values[index]);
      taken[index]--;
    }
  }
}
