package solve.generate;

import org.jspecify.annotations.Nullable;

/**
 * The puzzles that are wanted.
 *
 * @param unsolvable how many of them have no solution
 * @param unique whether each of the others has just one shortest solution
 */
public record Request(
    long seed, int limit, int unsolvable, Range crossings, Range travellers, boolean unique) {
  private static final Range USUAL_CROSSINGS = new Range(7, 15);
  private static final Range USUAL_TRAVELLERS = new Range(4, 10);

  /**
   * Fills in a range that is left open to suit the other. In a boat for two, n travellers need at
   * least 2n - 3 crossings.
   */
  public static Request of(
      long seed,
      int limit,
      int unsolvable,
      @Nullable Range crossings,
      @Nullable Range travellers,
      boolean unique) {
    Range lengths = crossings;
    if (lengths == null) {
      Range cast = travellers == null ? USUAL_TRAVELLERS : travellers;
      lengths =
          new Range(
              Math.max(1, Math.min(USUAL_CROSSINGS.least(), 2 * cast.most() - 3)),
              Math.max(USUAL_CROSSINGS.most(), 2 * cast.least() - 3));
    }
    Range sizes = travellers;
    if (sizes == null) {
      int most = Math.max(USUAL_TRAVELLERS.most(), lengths.most() / 2 + 3);
      sizes = new Range(USUAL_TRAVELLERS.least(), Math.min(most, Generator.MAX_TRAVELLERS));
    }
    return new Request(seed, limit, unsolvable, lengths, sizes, unique);
  }
}
