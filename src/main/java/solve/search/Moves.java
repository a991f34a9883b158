package solve.search;

import java.math.BigInteger;

/** A reusable cursor over the moves from one state, always in the same order. */
public interface Moves<M> {
  void from(long[] state);

  /** Steps to the next move, or returns false if there is none. */
  boolean next();

  /** Where the move leads, in the first words of a buffer that {@link #next} overwrites. */
  long[] target();

  long cost();

  /** The move that undoes this one. */
  M back();

  /** How many distinct moves {@link #back} stands for. */
  BigInteger waysBack();
}
