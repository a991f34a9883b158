package solve.search.heuristic;

/**
 * Writes the cost of a path in one {@code long}: the minimized time or cost, called its
 * <em>amount</em>, in the high bits, and the crossings in the low bits. So path costs add like
 * numbers, and compare by amount and then by crossings. The amount is 0 if only crossings count.
 *
 * @param crossingBits how many bits the crossings take. The fewer, the more digits an amount has.
 */
record PathCost(int crossingBits) {
  /** The cost of what cannot be done. A finite cost may be added to it without overflow. */
  static final long INFINITE = 1L << 62;

  /** The sum of eight costs of this many bits is still finite. */
  private static final int BITS = 59;

  private static final int MIN_CROSSING_BITS = 16;
  private static final int MAX_CROSSING_BITS = 26;

  /** Leaves room for at least the given number of crossings, as far as there is any. */
  static PathCost withRoomFor(long crossings) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(crossings) + 2;
    return new PathCost(Math.max(MIN_CROSSING_BITS, Math.min(bits, MAX_CROSSING_BITS)));
  }

  /** This leaves room for the sum of a few numbers of crossings. */
  int maxCrossings() {
    return 1 << (crossingBits - 2);
  }

  long maxAmount() {
    return 1L << (BITS - crossingBits);
  }

  /** A number that is too large is rounded down, so that a lower bound stays a lower bound. */
  long of(long amount, long crossings) {
    return (Math.min(amount, maxAmount()) << crossingBits) + Math.min(crossings, maxCrossings());
  }

  long of(Load load) {
    return of(load.amount(), 1);
  }

  long amount(long cost) {
    return cost >>> crossingBits;
  }

  int crossings(long cost) {
    return (int) (cost & ((1 << crossingBits) - 1));
  }
}
