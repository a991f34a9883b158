package solve.puzzle;

/**
 * An expression has no value that can be used, such as an entry past the end of a list. That is an
 * error in the puzzle, unless the crossing that met it is forbidden anyway.
 */
public final class Undefined extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Origin origin;

  private final String advice;

  Undefined(Origin origin, String problem, String advice) {
    super(problem, null, false, false);
    this.origin = origin;
    this.advice = advice;
  }

  /** The error to show, pointing at the expression. */
  public RuntimeException located() {
    return origin.error(String.valueOf(getMessage()), advice);
  }
}
