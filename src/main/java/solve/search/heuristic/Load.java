package solve.search.heuristic;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Who boards for one crossing. A load with open seats also stands for every load that is made by
 * adding to it, so that one look at a bound can rule them all out.
 *
 * @param kinds the kind of each traveller aboard
 * @param amount the time that it takes. If a cost is minimized, it is 0 until the load is judged.
 * @param openSeats the most travellers who may still board
 * @param target the state that it leads to, once it has been judged legal
 */
@SuppressWarnings("ArrayRecordComponent") // Loads with different arrays are meant to differ.
record Load(
    int from,
    int to,
    int[] kinds,
    long weight,
    long amount,
    int openSeats,
    long @Nullable [] target) {
  static Load empty(Model model, int from, int to) {
    return new Load(from, to, new int[0], 0, 0, model.seats, null);
  }

  /** This load and one more traveller, who must fit. */
  Load with(Model model, int kind) {
    int[] more = Arrays.copyOf(kinds, kinds.length + 1);
    more[kinds.length] = kind;
    long heavier = weight + model.kinds[kind].weight();
    long slower = Math.max(amount, model.kinds[kind].time());
    return new Load(from, to, more, heavier, slower, model.seatsLeft(more.length, heavier), null);
  }

  /** Just these travellers, and no more. */
  Load closed() {
    return new Load(from, to, kinds, weight, amount, 0, null);
  }

  Load judged(long exactAmount, long[] leadsTo) {
    return new Load(from, to, kinds, weight, exactAmount, 0, leadsTo);
  }

  boolean isClosed() {
    return openSeats == 0;
  }

  int countOf(int kind) {
    int count = 0;
    for (int aboard : kinds) {
      count += aboard == kind ? 1 : 0;
    }
    return count;
  }

  /** The total of a number for each kind, over those aboard. */
  long sumOf(int[] numbers) {
    return Arrays.stream(kinds).mapToLong(kind -> numbers[kind]).sum();
  }
}
