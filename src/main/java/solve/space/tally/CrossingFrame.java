package solve.space.tally;

/**
 * Where an expression finds the readings of a crossing, in words that begin at its base:
 *
 * <pre>
 * tallies aboard | from | to | each counter | the tallies of each place, before anyone boards
 * </pre>
 */
public final class CrossingFrame {
  private final Tallies tallies;
  private final int counters;
  private int words = -1;

  CrossingFrame(Tallies tallies, int counters) {
    this.tallies = tallies;
    this.counters = counters;
  }

  public int from() {
    // Tallies are handed out while expressions are compiled, so their size is known only later.
    if (words < 0) {
      words = tallies.words();
    }
    return words;
  }

  public int to() {
    return from() + 1;
  }

  public int counter(int index) {
    return from() + 2 + index;
  }

  /** The base of a place's tallies. That of the place after the last is the frame's size. */
  public int place(int place) {
    return counter(counters) + place * words;
  }
}
