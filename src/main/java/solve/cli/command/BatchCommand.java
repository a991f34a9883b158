package solve.cli.command;

import java.util.List;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;

/** {@code solve batch}: solves or judges a puzzle on each line. */
public final class BatchCommand {
  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "batch",
              List.of("[FILE]"),
              "solve or judge a puzzle on each line of JSON",
              Judge.FLAGS,
              PuzzleFlags.ALL,
              Limits.FLAGS),
          (arguments, context) ->
              new Batch(null, PuzzleFlags.changes(arguments), Judge.Options.of(arguments), context)
                  .run(arguments.operand(0)));

  private BatchCommand() {}
}
