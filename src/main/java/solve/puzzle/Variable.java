package solve.puzzle;

import org.jspecify.annotations.Nullable;

/**
 * A counter as expressions see it: its name, and where its values are among a state's {@linkplain
 * Position#counters counters}. It has one value, or with {@code each} one for each member.
 *
 * @param each the travellers who have a value of their own, or null if the puzzle has just one
 * @param first the index of its first value. The others follow in cast order
 */
public record Variable(String name, @Nullable Who each, int first, long max) {
  /** The travellers who have a value of their own, in cast order. */
  public int[] members() {
    return each == null ? new int[0] : each.members();
  }
}
