package solve.cli.console;

/** The exit codes, which scripts rely on. */
public enum Exit {
  /** Solved, or the plan is right, or the listing was written. */
  YES(0),
  /** Proven to have no solution, or the plan is wrong or unfinished. */
  NO(1),
  BAD_INPUT(2),
  /** A limit was reached, so the answer is unknown. */
  LIMIT(3),
  /** Output could not be written, or there is a bug. */
  FAULT(4);

  private final int code;

  Exit(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
