package solve.space;

/** A reusable cursor over the moves from one state, or into it, always in the same order. */
public interface Moves<M> {
  void of(long[] state);

  /** Steps to the next move, or returns false if there is none. */
  boolean next();

  /** The state at the move's other end, in the first words of a buffer that is used again. */
  long[] neighbour();

  long cost();

  /** The move itself, in the direction in which it is made. */
  M move();
}
