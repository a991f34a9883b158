package solve.cli;

import java.util.ArrayList;
import java.util.List;
import solve.budget.GiveUp;
import solve.cli.command.BatchCommand;
import solve.cli.command.CheckCommand;
import solve.cli.command.Command;
import solve.cli.command.Context;
import solve.cli.command.DescribeCommand;
import solve.cli.command.GenerateCommand;
import solve.cli.command.GraphCommand;
import solve.cli.command.ListCommand;
import solve.cli.command.PlayCommand;
import solve.cli.command.ShowCommand;
import solve.cli.command.SolveCommand;
import solve.cli.command.SweepCommand;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;

/** Every command, and the choice among them by the first word. */
final class Commands {
  /** In the order of the help. Solving has no word, and takes whatever these do not. */
  private static final List<String> WORDS =
      List.of("list", "show", "check", "batch", "sweep", "graph", "describe", "generate", "play");

  private Commands() {}

  static Exit dispatch(String[] args, Console console) {
    if (args.length == 0) {
      console.printError(Help.brief(SolveCommand.COMMAND.syntax()));
      return Exit.BAD_INPUT;
    }
    List<String> words = new ArrayList<>(List.of(args));
    if (words.get(0).equals(Completion.REQUEST)) {
      Completion.of(words.subList(1, words.size()))
          .forEach(word -> console.out().print(word + "\n"));
      return Exit.YES;
    }
    if (words.get(0).equals("help")) {
      words.remove(0);
      words.add(Flag.HELP.name());
    }
    Command command = named(words.get(0));
    if (!command.syntax().word().isEmpty()) {
      words.remove(0);
    }
    return run(command, new Arguments(command.syntax(), words, Commands::syntaxes), console);
  }

  private static Exit run(Command command, Arguments arguments, Console console) {
    if (arguments.has(Flag.HELP)) {
      console.out().print(Help.of(command.syntax()));
      return Exit.YES;
    }
    if (arguments.has(Flag.BRIEF_HELP)) {
      console.out().print(Help.brief(command.syntax()));
      return Exit.YES;
    }
    if (arguments.has(Flag.VERSION)) {
      console.out().print(Help.version());
      return Exit.YES;
    }
    arguments.checkOperands();
    Limits limits = new Limits(arguments, console);
    Exit exit;
    try {
      exit =
          command
              .action()
              .run(arguments, new Context(console, new Inputs(console, words()), limits));
    } catch (GiveUp e) {
      exit = limits.explain(Flag.keyword(e.limit()));
    }
    console.settle(exit);
    limits.printStatistics();
    return exit;
  }

  /** Only the command that is named is loaded, so that adding one does not slow the others. */
  static Command named(String word) {
    return switch (word) {
      case "list" -> ListCommand.COMMAND;
      case "show" -> ShowCommand.COMMAND;
      case "check" -> CheckCommand.COMMAND;
      case "batch" -> BatchCommand.COMMAND;
      case "sweep" -> SweepCommand.COMMAND;
      case "graph" -> GraphCommand.COMMAND;
      case "describe" -> DescribeCommand.COMMAND;
      case "generate" -> GenerateCommand.COMMAND;
      case "play" -> PlayCommand.COMMAND;
      default -> SolveCommand.COMMAND;
    };
  }

  static List<Syntax> syntaxes() {
    List<Syntax> syntaxes = new ArrayList<>(List.of(SolveCommand.COMMAND.syntax()));
    for (String word : WORDS) {
      syntaxes.add(named(word).syntax());
    }
    return syntaxes;
  }

  /** The words that choose a command. */
  static List<String> words() {
    return WORDS;
  }
}
