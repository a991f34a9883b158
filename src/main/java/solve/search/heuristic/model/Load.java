package solve.search.heuristic.model;

import java.util.Arrays;

/**
 * Who boards for one crossing. While it has open seats it also stands for every load that is made
 * by adding to it, so that one look at a bound can rule them all out.
 */
public final class Load {
  private final int from;
  private final int to;
  private final int[] kinds;
  private final long weight;
  private final long time;
  private final int openSeats;

  private Load(int from, int to, int[] kinds, long weight, long time, int openSeats) {
    this.from = from;
    this.to = to;
    this.kinds = kinds;
    this.weight = weight;
    this.time = time;
    this.openSeats = openSeats;
  }

  public static Load empty(Model model, int from, int to) {
    return new Load(from, to, new int[0], 0, 0, model.seats());
  }

  /** This load and one more traveller, who must fit. */
  public Load with(Model model, int kind) {
    int[] more = Arrays.copyOf(kinds, kinds.length + 1);
    more[kinds.length] = kind;
    long heavier = weight + model.kind(kind).weight();
    long slower = Math.max(time, model.kind(kind).time());
    return new Load(from, to, more, heavier, slower, model.seatsLeft(more.length, heavier));
  }

  /** Just these travellers, and no more. */
  public Load closed() {
    return new Load(from, to, kinds, weight, time, 0);
  }

  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  public int size() {
    return kinds.length;
  }

  /** The kind of the traveller in a seat. */
  public int kind(int seat) {
    return kinds[seat];
  }

  public int countOf(int kind) {
    int count = 0;
    for (int aboard : kinds) {
      count += aboard == kind ? 1 : 0;
    }
    return count;
  }

  public long weight() {
    return weight;
  }

  public long time() {
    return time;
  }

  public long cost() {
    return PathCost.of(time, 1);
  }

  /** The most travellers who may still board. */
  public int openSeats() {
    return openSeats;
  }

  public boolean isClosed() {
    return openSeats == 0;
  }
}
