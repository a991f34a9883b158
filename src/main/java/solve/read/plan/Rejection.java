package solve.read.plan;

/** Ends one reading of a text. The user sees it only if every other reading ends too. */
final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final String problem;
  final String advice;

  /** The problem follows the quoted line. The advice will be an example of a crossing. */
  Rejection(String problem) {
    this(problem, "");
  }

  Rejection(String problem, String advice) {
    super(problem, null, false, false);
    this.problem = problem;
    this.advice = advice;
  }

  static void require(boolean condition, String problem) {
    if (!condition) {
      throw new Rejection(problem);
    }
  }
}
