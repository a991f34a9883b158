package solve.cli;

import java.util.ArrayList;
import java.util.List;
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
import solve.search.GiveUp;

/** Every command, and the choice among them by the first word. */
final class Commands {
  /** In the order of the help. The first has no word, and takes whatever the others do not. */
  private static final List<Command> ALL =
      List.of(
          SolveCommand.COMMAND,
          ListCommand.COMMAND,
          ShowCommand.COMMAND,
          CheckCommand.COMMAND,
          BatchCommand.COMMAND,
          SweepCommand.COMMAND,
          GraphCommand.COMMAND,
          DescribeCommand.COMMAND,
          GenerateCommand.COMMAND,
          PlayCommand.COMMAND);

  private Commands() {}

  static Exit dispatch(String[] args, Console console) {
    if (args.length == 0) {
      console.printError(Help.brief(ALL.get(0).syntax()));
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
    return run(command, new Arguments(command.syntax(), words, syntaxes()), console);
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

  static Command named(String word) {
    for (Command command : ALL) {
      if (command.syntax().word().equals(word)) {
        return command;
      }
    }
    return ALL.get(0);
  }

  static List<Syntax> syntaxes() {
    List<Syntax> syntaxes = new ArrayList<>();
    for (Command command : ALL) {
      syntaxes.add(command.syntax());
    }
    return syntaxes;
  }

  /** The words that choose a command. */
  static List<String> words() {
    List<String> words = new ArrayList<>();
    for (Command command : ALL.subList(1, ALL.size())) {
      words.add(command.syntax().word());
    }
    return words;
  }
}
