package solve.search.symbolic;

/** An expression compares something other than sums of tallies, such as a product of two. */
final class NotLinear extends RuntimeException {
  private static final long serialVersionUID = 1L;

  NotLinear() {
    super(null, null, false, false);
  }
}
