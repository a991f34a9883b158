package solve.cli.command;


import java.util.List;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Syntax;

/** {@code solve show}: a puzzle's definition. */
public final class ShowCommand {
  public static final Command COMMAND =
      new Command(
          Syntax.of("show", List.of("PUZZLE"), "a puzzle's definition, to copy and edit"),
          ShowCommand::run);

  private ShowCommand() {}

  private static Exit run(Arguments arguments, Context context) {
    context.out().print(context.inputs().definition(arguments.operand(0)).text());
    return Exit.YES;
  }
}
