package solve.search;

/**
 * A graph whose states are bitmasks of a fixed number of {@code long}s. Every move can be undone at
 * the same cost, so a path is found by walking back from its end, with no parent links.
 *
 * @param <M> how a move is described to the caller
 */
public interface StateSpace<M> {
  /** How many bits a state has, counted from the lowest bit of its first word. */
  int bits();

  long[] start();

  /** Only the words of a state are read; the array may be longer. */
  boolean isGoal(long[] state);

  /** A new cursor, which charges its work to the budget. */
  Moves<M> moves(Budget budget);

  default int width() {
    return Math.max(1, (bits() + Long.SIZE - 1) / Long.SIZE);
  }
}
