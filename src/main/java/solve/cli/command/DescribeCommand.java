package solve.cli.command;

import java.util.List;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Puzzle;
import solve.render.statement.Prompt;
import solve.render.statement.Statement;
import solve.render.text.Ansi;

/** {@code solve describe}: a puzzle in English, without its answer. */
public final class DescribeCommand {
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "describe",
              List.of("PUZZLE"),
              "a puzzle in English, without its answer",
              List.of(FORMAT),
              PuzzleFlags.ALL),
          DescribeCommand::run);

  private enum Format {
    TEXT,
    PROMPT
  }

  private DescribeCommand() {}

  private static Exit run(Arguments arguments, Context context) {
    Format format = arguments.choice(FORMAT, Format.values());
    Puzzle puzzle =
        context.inputs().puzzle(arguments.operand(0)).puzzle(PuzzleFlags.changes(arguments));
    Ansi ansi = context.console().ansi();
    String text =
        format == Format.PROMPT ? Prompt.text(puzzle, ansi) : Statement.text(puzzle, ansi);
    context.out().print(text);
    return Exit.YES;
  }
}
