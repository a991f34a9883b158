package solve.read.plan.token;

import org.jspecify.annotations.Nullable;

/**
 * Some words have no certain reading. That is not yet an error, since they may turn out to be prose
 * around the plan, and the advice is worked out only if it is one.
 */
public final class Unclear extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Span where;
  private final String problem;
  private final @Nullable String advice;

  /** Takes a problem that goes on from the quoted words, such as "is not understood". */
  public Unclear(Span where, String problem) {
    this(where, problem, null);
  }

  public Unclear(Span where, String problem, @Nullable String advice) {
    super(problem, null, false, false);
    this.where = where;
    this.problem = problem;
    this.advice = advice;
  }

  /** For a token that may not stand where it does. */
  public static Unclear at(Token token) {
    return new Unclear(
        token.span(),
        switch (token.kind()) {
          case NOT, DOUBT, REPEAT, REVISE -> "could change the meaning of the plan";
          case UNKNOWN -> "is not understood";
          default -> "is not understood here";
        });
  }

  public Span where() {
    return where;
  }

  public String problem() {
    return where.quoted() + " " + problem;
  }

  /** What to do about it, if there is more to say than how a crossing is written. */
  public @Nullable String advice() {
    return advice;
  }
}
