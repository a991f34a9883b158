package solve.answer;

/** The one search that was allowed cannot take the puzzle or the question. The message says why. */
public final class UnsuitableSearch extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UnsuitableSearch(String search, String reason) {
    super("the " + search + " search cannot answer this: " + reason, null, false, false);
  }
}
