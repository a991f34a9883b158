package solve.budget;

/** A budget's share of work is spent. Unlike a {@link GiveUp}, more may be granted. */
public final class OutOfWork extends RuntimeException {
  private static final long serialVersionUID = 1L;

  OutOfWork() {
    super(null, null, false, false);
  }
}
