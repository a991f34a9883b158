package solve.budget;

/** A sum has outgrown exact 64-bit arithmetic. The message says which. */
public final class Overflow extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Overflow(String what) {
    super(what + " would overflow exact arithmetic");
  }
}
