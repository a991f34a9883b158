package solve.cli;

import solve.cli.command.BadInput;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.limits.Limits;
import solve.render.picture.TooLarge;

/** The entry point, and the one place where a failure becomes a message and an exit code. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(args, Console.system()));
  }

  public static int run(String[] args, Console console) {
    try {
      Exit exit = answer(args, console);
      console.settle(exit);
      console.out().flush();
      return exit.code();
    } catch (Console.WriteFailure e) {
      if (e.isClosedPipe()) {
        return console.settled().code();
      }
      console.complain("the output could not be written: " + e.getMessage(), "");
      return Exit.FAULT.code();
    } catch (RuntimeException | Error e) {
      console.complain(
          "internal fault: "
              + e
              + (e.getStackTrace().length > 0 ? ", in " + e.getStackTrace()[0] : ""),
          "this is a bug in solve; please report it with the puzzle and the command");
      return Exit.FAULT.code();
    } finally {
      console.clearStatus();
    }
  }

  private static Exit answer(String[] args, Console console) {
    try {
      return Commands.dispatch(args, console);
    } catch (TooLarge e) {
      console.complain(String.valueOf(e.getMessage()), e.advice());
      return Exit.LIMIT;
    } catch (OutOfMemoryError e) {
      return Limits.explainMemory(console);
    } catch (RuntimeException e) {
      console.report(BadInput.of(e));
      return Exit.BAD_INPUT;
    }
  }
}
