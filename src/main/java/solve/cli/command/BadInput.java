package solve.cli.command;

import solve.answer.UnsuitableSearch;
import solve.budget.Overflow;
import solve.puzzle.Undefined;
import solve.read.source.InputException;

/** Recognizes the failures that the input causes, which give exit code 2 or a bad request. */
public final class BadInput {
  private BadInput() {}

  /** The error to show for a failure. A failure that the input did not cause is rethrown. */
  public static InputException of(RuntimeException failure) {
    RuntimeException cause = failure instanceof Undefined undefined ? undefined.located() : failure;
    if (cause instanceof InputException error) {
      return error;
    }
    String problem = String.valueOf(cause.getMessage());
    if (cause instanceof Overflow) {
      return new InputException(problem, "use smaller numbers, or fewer decimals");
    }
    if (cause instanceof UnsuitableSearch) {
      return new InputException(
          problem, "leave --search out, and solve will choose a search that can answer");
    }
    throw cause;
  }
}
