package solve.puzzle;

/** Where something was written, kept for an error that appears only during a crossing. */
public interface Origin {
  /** The error to show, pointing here. */
  RuntimeException error(String problem, String advice);
}
