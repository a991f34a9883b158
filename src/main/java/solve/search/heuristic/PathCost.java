package solve.search.heuristic;

/**
 * The cost of a path in one {@code long}: the minimized time or cost, called its <em>amount</em>,
 * in the high bits, and the crossings in the low bits. So path costs add like numbers, and compare
 * by amount and then by crossings. The amount is 0 if only crossings are minimized.
 */
final class PathCost {
  /** The cost of what cannot be done. A finite cost may be added to it without overflow. */
  static final long INFINITE = 1L << 62;

  static final int MAX_CROSSINGS = 1 << 24;
  static final long MAX_AMOUNT = 1L << 33;

  /** This leaves room for the sum of a few numbers of crossings. */
  private static final int CROSSING_BITS = 26;

  private PathCost() {}

  /** A number that is too large is rounded down, so that a lower bound stays a lower bound. */
  static long of(long amount, long crossings) {
    return (Math.min(amount, MAX_AMOUNT) << CROSSING_BITS) + Math.min(crossings, MAX_CROSSINGS);
  }

  static long amount(long cost) {
    return cost >>> CROSSING_BITS;
  }

  static int crossings(long cost) {
    return (int) (cost & ((1 << CROSSING_BITS) - 1));
  }
}
