package solve.generate;

/** The puzzles that were asked for were not found. That is no proof that there are none. */
public final class Unmet extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String problem;
  private final String advice;

  Unmet(String problem, String advice) {
    super(problem, null, false, false);
    this.problem = problem;
    this.advice = advice;
  }

  public String problem() {
    return problem;
  }

  public String advice() {
    return advice;
  }
}
