package solve.cli.command;

import java.util.List;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.render.sweep.SweepTable;
import solve.solver.Outcome;
import solve.solver.Question;

/** {@code solve sweep}: an answer for each combination of the values that vary. */
public final class SweepCommand {
  private static final Flag FORMAT = Flag.format(SweepTable.Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "sweep",
              List.of("PUZZLE"),
              "a table of answers over ranges of params",
              List.of(FORMAT, Variations.VARY, SolveCommand.COUNT),
              PuzzleFlags.WITH_MIN,
              Limits.FLAGS),
          (arguments, context) -> run(Options.of(arguments), context));

  private record Options(
      String puzzle,
      SweepTable.Format format,
      Variations variations,
      List<Change> fixed,
      Question question) {
    static Options of(Arguments arguments) {
      return new Options(
          arguments.operand(0),
          arguments.choice(FORMAT, SweepTable.Format.values()),
          new Variations(arguments),
          PuzzleFlags.changes(arguments),
          new Question(
              Question.Detail.SCORE,
              arguments.has(SolveCommand.COUNT),
              PuzzleFlags.asksLeast(arguments, PuzzleFlags.CAPACITY)
                  ? Question.BoatLimit.CAPACITY
                  : null));
    }
  }

  private SweepCommand() {}

  private static Exit run(Options options, Context context) {
    PuzzleFile file = context.inputs().puzzle(options.puzzle());
    Variations variations = options.variations();
    Question question = options.question();
    Limits limits = context.limits();
    // A value that spoils the puzzle is nearly always at an end, so try both before the first row.
    Puzzle first = variations.puzzle(file, options.fixed(), variations.indexes(0));
    variations.puzzle(file, options.fixed(), variations.indexes(variations.cells() - 1));
    SweepTable.Extras extras =
        new SweepTable.Extras(first.scoring().timed(), question.least() != null, question.count());
    SweepTable table = SweepTable.start(options.format(), variations.axes(), extras, context.out());
    String limit = null;
    for (long cell = 0; cell < variations.cells(); cell++) {
      limits.setStage("cell " + (cell + 1) + " of " + variations.cells());
      int[] indexes = variations.indexes(cell);
      Outcome outcome =
          limits
              .solver(limits.budget())
              .answer(variations.puzzle(file, options.fixed(), indexes), question);
      if (outcome instanceof Outcome.GaveUp gaveUp) {
        limit = gaveUp.limit();
      }
      table.cell(indexes, outcome);
      context.out().flush();
    }
    return limit == null ? Exit.YES : limits.explain(limit);
  }
}
