package solve.cli.command;

import java.io.PrintWriter;
import solve.cli.console.Console;
import solve.cli.console.Inputs;
import solve.cli.limits.Limits;

/** What every command works with. */
public record Context(Console console, Inputs inputs, Limits limits) {
  /** Standard output. */
  public PrintWriter out() {
    return console.out();
  }
}
