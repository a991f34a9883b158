package solve.puzzle;

/** Where something was written, kept for an error that only a crossing brings out. */
public interface Origin {
  /** The error to show, pointing here. */
  RuntimeException error(String problem, String advice);
}
