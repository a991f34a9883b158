package solve.budget;

/** A limit was reached, so the answer is unknown. */
public final class GiveUp extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What ran out. */
  public enum Limit {
    STATES,
    TIME,
    MEMORY,
    /** The work of a {@linkplain Budget#share share}, which users never set or see. */
    WORK
  }

  private final Limit limit;

  public GiveUp(Limit limit) {
    super(limit.name(), null, false, false);
    this.limit = limit;
  }

  public Limit limit() {
    return limit;
  }
}
