package solve.cli.command;

import java.util.List;
import solve.cli.console.Exit;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.Source;
import solve.render.text.Columns;
import solve.write.PuzzleWriter;

/** {@code solve show}: a puzzle's definition. */
public final class ShowCommand {
  public static final Command COMMAND =
      new Command(
          Syntax.of("show PUZZLE", "a puzzle's definition, to copy and edit").with(PuzzleFlags.ALL),
          (arguments, context) ->
              run(arguments.operand(0), PuzzleFlags.changes(arguments), context));

  private static Exit run(String puzzle, List<Change> changes, Context context) {
    Source source = context.inputs().definition(puzzle);
    String text =
        changes.isEmpty() && !PuzzleFile.isLineOfSet(source)
            ? source.text()
            : PuzzleWriter.yaml(new PuzzleFile(source, puzzle).edited(changes));
    if (context.console().ansi().isTerminal()) {
      // A copy must be exact, but a screen must not obey what a file holds.
      text.lines().forEach(line -> context.out().print(Columns.oneLine(line) + "\n"));
    } else {
      context.out().print(text);
    }
    return Exit.YES;
  }
}
