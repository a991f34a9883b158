package solve.search.heuristic.model;

/**
 * A time and a number of crossings in one {@code long}, with the time in the high bits. So costs
 * add as numbers do, and compare by time and then by crossings. Unless time is minimized, it is 0.
 */
public final class PathCost {
  /** The cost of what cannot be done. A finite cost may be added to it without overflow. */
  public static final long INFINITE = 1L << 62;

  public static final int MAX_CROSSINGS = 1 << 24;
  public static final long MAX_TIME = 1L << 33;

  /** Room for the sum of a few numbers of crossings. */
  private static final int CROSSING_BITS = 26;

  private PathCost() {}

  /** What is too large is rounded down, so that a lower bound stays one. */
  public static long of(long time, long crossings) {
    return (Math.min(time, MAX_TIME) << CROSSING_BITS) + Math.min(crossings, MAX_CROSSINGS);
  }

  public static long time(long cost) {
    return cost >>> CROSSING_BITS;
  }

  public static int crossings(long cost) {
    return (int) (cost & ((1 << CROSSING_BITS) - 1));
  }
}
