package solve.cli.command;

import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Syntax;

/**
 * A command: what it accepts, and what it does. Its help is the resource {@code
 * solve/cli/WORD.txt}.
 */
public record Command(Syntax syntax, Action action) {
  /** Reads the arguments and does the work. */
  public interface Action {
    Exit run(Arguments arguments, Context context);
  }
}
