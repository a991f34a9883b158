package solve.generate;

import org.jspecify.annotations.Nullable;

/**
 * The set of puzzles that is wanted.
 *
 * @param unsolvable how many of the puzzles have no solution
 * @param tricks how many tricks the others have, or null if that was not asked for
 * @param unique whether each of the others has exactly one shortest solution
 */
public record SetRequest(
    long seed,
    int limit,
    int unsolvable,
    IntRange crossings,
    IntRange travellers,
    @Nullable IntRange tricks,
    boolean unique) {
  static final int MAX_TRAVELLERS = 40;

  private static final IntRange USUAL_CROSSINGS = new IntRange(7, 15);
  private static final IntRange USUAL_TRAVELLERS = new IntRange(4, 10);

  /** The whole numbers from {@code min} to {@code max}, both included. */
  public record IntRange(int min, int max) {
    static final IntRange ANY = new IntRange(0, Integer.MAX_VALUE);

    boolean contains(int number) {
      return min <= number && number <= max;
    }

    /** How far a number lies outside it. */
    int distanceTo(int number) {
      return Math.max(0, Math.max(min - number, number - max));
    }

    boolean isEmpty() {
      return min > max;
    }

    /** The part that lies between 1 and a ceiling, which may be empty. */
    IntRange upTo(int ceiling) {
      int least = Math.max(1, min);
      int most = Math.min(max, ceiling);
      return new IntRange(least, most);
    }

    /** "7 to 15", or "7". */
    String text() {
      return min == max ? Integer.toString(min) : min + " to " + max;
    }
  }

  /** The name of a puzzle: the seed, and its place in the set from 1. */
  public String id(int index) {
    return seed + "-" + (index + 1);
  }

  /** Whether the set has puzzles with a solution and without, so that it could give hints. */
  boolean isMixed() {
    return 0 < unsolvable && unsolvable < limit;
  }

  /** Fills in a missing range to suit the other. In two seats, n people take 2n - 3 crossings. */
  public static SetRequest of(
      long seed,
      int limit,
      int unsolvable,
      @Nullable IntRange crossings,
      @Nullable IntRange travellers,
      @Nullable IntRange tricks,
      boolean unique) {
    IntRange lengths = crossings;
    if (lengths == null) {
      IntRange cast = travellers == null ? USUAL_TRAVELLERS : travellers;
      int least = Math.max(1, Math.min(USUAL_CROSSINGS.min(), 2 * cast.max() - 3));
      lengths = new IntRange(least, Math.max(USUAL_CROSSINGS.max(), 2 * cast.min() - 3));
    }
    IntRange sizes = travellers;
    if (sizes == null) {
      int max = Math.max(USUAL_TRAVELLERS.max(), lengths.max() / 2 + 3);
      sizes = new IntRange(USUAL_TRAVELLERS.min(), Math.min(max, MAX_TRAVELLERS));
    }
    return new SetRequest(seed, limit, unsolvable, lengths, sizes, tricks, unique);
  }
}
