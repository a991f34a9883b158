package solve.cli.command;

import solve.answer.Unsuited;
import solve.budget.Overflow;
import solve.puzzle.Undefined;
import solve.read.source.InputException;

/** The failures that the input is to blame for, which are exit code 2 or a bad request. */
public final class BadInput {
  private BadInput() {}

  /** The error to show for a failure. One that is not the input's fault is thrown on. */
  public static InputException of(RuntimeException failure) {
    RuntimeException cause = failure instanceof Undefined undefined ? undefined.located() : failure;
    if (cause instanceof InputException error) {
      return error;
    }
    String problem = String.valueOf(cause.getMessage());
    if (cause instanceof Overflow) {
      return new InputException(problem, "use smaller numbers, or fewer decimals");
    }
    if (cause instanceof Unsuited) {
      return new InputException(problem, "leave --search out, and a search that can will answer");
    }
    throw cause;
  }
}
