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
import solve.render.text.Report;

/** {@code solve describe}: a puzzle in English, without its answer. */
public final class DescribeCommand {
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of("describe PUZZLE", "a puzzle in English, without its answer")
              .with(List.of(FORMAT), PuzzleFlags.ALL),
          DescribeCommand::run);

  private enum Format {
    TEXT,
    PROMPT,
    MARKDOWN
  }

  private static Exit run(Arguments arguments, Context context) {
    Format format = arguments.choice(FORMAT, Format.values());
    Puzzle puzzle = context.puzzle(arguments);
    Ansi ansi = context.console().ansi();
    switch (format) {
      case TEXT -> context.out().print(Statement.text(puzzle, ansi));
      case PROMPT -> context.out().print(Prompt.text(puzzle, ansi));
      case MARKDOWN -> printMarkdown(puzzle, Report.markdown(context.out()));
    }
    return Exit.YES;
  }

  private static void printMarkdown(Puzzle puzzle, Report report) {
    String title = puzzle.story().ownTitle();
    if (title != null) {
      report.heading(1, title);
    }
    Statement.lines(puzzle).forEach(report::paragraph);
  }
}
