package solve.budget;

/** Carries a limit from where it was reached to the nearest {@link Limit#guard}. */
public final class GiveUp extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Limit limit;

  public GiveUp(Limit limit) {
    super(limit.name(), null, false, false);
    this.limit = limit;
  }

  public Limit limit() {
    return limit;
  }
}
