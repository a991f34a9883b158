package solve.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import solve.budget.Limit;
import solve.cli.command.BatchCommand;
import solve.cli.command.CheckCommand;
import solve.cli.command.Command;
import solve.cli.command.Context;
import solve.cli.command.DescribeCommand;
import solve.cli.command.ExplainCommand;
import solve.cli.command.GenerateCommand;
import solve.cli.command.GraphCommand;
import solve.cli.command.Limits;
import solve.cli.command.ListCommand;
import solve.cli.command.PlayCommand;
import solve.cli.command.ShowCommand;
import solve.cli.command.SolveCommand;
import solve.cli.command.SweepCommand;
import solve.cli.console.Console;
import solve.cli.console.ErrorReport;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;
import solve.render.picture.TooLarge;

/** The entry point. It runs a command, and turns any failure into a message and an exit code. */
public final class Main {
  /** The words that choose a command, in the order of the help. Solving needs no word. */
  static final List<String> COMMANDS =
      List.of("list show explain check batch sweep graph describe generate play".split(" "));

  public static void main(String[] args) {
    System.exit(run(args, Console.system()));
  }

  /** Runs one command line, and returns its exit code. */
  public static int run(String[] args, Console console) {
    try {
      Exit exit = runAndReportErrors(List.of(args), console);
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
      String where = e.getStackTrace().length > 0 ? ", in " + e.getStackTrace()[0] : "";
      console.complain(
          "internal fault: " + e + where,
          "this is a bug in solve; please report it with the puzzle and the command");
      return Exit.FAULT.code();
    } finally {
      console.clearStatus();
    }
  }

  private static Exit runAndReportErrors(List<String> words, Console console) {
    try {
      return dispatch(words, console);
    } catch (TooLarge e) {
      console.complain(String.valueOf(e.getMessage()), e.advice());
      return Exit.LIMIT;
    } catch (RuntimeException e) {
      console.report(ErrorReport.causeOf(e));
      return Exit.BAD_INPUT;
    }
  }

  private static Exit dispatch(List<String> words, Console console) {
    if (words.isEmpty()) {
      console.printError(Help.summary(SolveCommand.COMMAND.syntax()));
      return Exit.BAD_INPUT;
    }
    String first = words.get(0);
    List<String> rest = new ArrayList<>(words.subList(1, words.size()));
    if (first.equals("--complete")) {
      return Help.complete(rest.isEmpty() ? List.of("") : rest, console.out());
    }
    if (first.equals("help")) {
      rest.add(Flag.HELP.name());
      return dispatch(rest, console);
    }
    Command command = command(first);
    Arguments arguments =
        new Arguments(command.syntax(), COMMANDS.contains(first) ? rest : words, Main::syntaxes);
    if (arguments.has(Flag.HELP)) {
      return print(Help.full(command.syntax()), console);
    }
    if (arguments.has(Flag.BRIEF_HELP)) {
      return print(Help.summary(command.syntax()), console);
    }
    if (arguments.has(Flag.VERSION)) {
      return print(Help.version(), console);
    }
    return execute(command, arguments, console);
  }

  private static Exit print(String text, Console console) {
    console.out().print(text);
    return Exit.YES;
  }

  private static Exit execute(Command command, Arguments arguments, Console console) {
    arguments.checkOperands();
    Limits limits = new Limits(arguments, console);
    Context context = new Context(console, new Inputs(console, COMMANDS), limits);
    Exit exit = Limit.guard(() -> command.action().apply(arguments, context), limits::explain);
    console.settle(exit);
    limits.printStatistics();
    return exit;
  }

  /** A switch loads only the command that is named, so adding one does not slow the others. */
  static Command command(String word) {
    return switch (word) {
      case "list" -> ListCommand.COMMAND;
      case "show" -> ShowCommand.COMMAND;
      case "check" -> CheckCommand.COMMAND;
      case "batch" -> BatchCommand.COMMAND;
      case "sweep" -> SweepCommand.COMMAND;
      case "explain" -> ExplainCommand.COMMAND;
      case "graph" -> GraphCommand.COMMAND;
      case "describe" -> DescribeCommand.COMMAND;
      case "generate" -> GenerateCommand.COMMAND;
      case "play" -> PlayCommand.COMMAND;
      default -> SolveCommand.COMMAND;
    };
  }

  /** The syntax of every command, with solving first. */
  static List<Syntax> syntaxes() {
    return Stream.concat(Stream.of(""), COMMANDS.stream())
        .map(word -> command(word).syntax())
        .toList();
  }
}
