package solve.cli.command;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;
import solve.puzzle.Names;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.render.sweep.SweepTable;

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
          (arguments, context) -> new SweepCommand(Options.of(arguments), context).run());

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
              PuzzleFlags.least(arguments)));
    }
  }

  private final Options options;
  private final Variations variations;
  private final Context context;
  private final Limits limits;
  private final PuzzleFile file;

  private SweepCommand(Options options, Context context) {
    this.options = options;
    this.variations = options.variations();
    this.context = context;
    this.limits = context.limits();
    this.file = limits.withinOrGiveUp(() -> context.inputs().puzzle(options.puzzle()));
  }

  private Exit run() {
    Puzzle first = limits.withinOrGiveUp(() -> puzzle(variations.indexes(0)));
    // A value that spoils the puzzle is nearly always at an end, so try both before the first row.
    limits.within(() -> puzzle(variations.indexes(variations.cells() - 1)), () -> first);
    SweepTable.Layout layout =
        new SweepTable.Layout(
            variations.axes(), first.scoring(), options.question(), fixedParams(first));
    SweepTable table = options.format().start(layout, context.out());
    String limit = null;
    for (long cell = 0; cell < variations.cells(); cell++) {
      limits.setStage("cell " + (cell + 1) + " of " + variations.cells());
      int[] indexes = variations.indexes(cell);
      Outcome outcome =
          limits.within(() -> answer(indexes), () -> new Outcome.GaveUp(first, Limits.TIME));
      if (outcome instanceof Outcome.GaveUp gaveUp) {
        limit = gaveUp.limit();
        context.console().settle(Exit.LIMIT);
      }
      table.cell(indexes, outcome);
      context.out().flush();
    }
    return limit == null ? Exit.YES : limits.explain(limit);
  }

  private Outcome answer(int[] indexes) {
    Puzzle puzzle = puzzle(indexes);
    return limits.solver(limits.budget()).answer(puzzle, options.question());
  }

  private Puzzle puzzle(int[] indexes) {
    return variations.puzzle(file, options.fixed(), indexes);
  }

  /** The params that {@code --set} gives. One flag may give several, as in {@code n=4,extra=1}. */
  private List<Story.Param> fixedParams(Puzzle puzzle) {
    Set<String> named = new HashSet<>();
    for (Change change : options.fixed()) {
      if (change.setting() == Change.Setting.SET) {
        for (String word : change.value().split("[,=]", -1)) {
          named.add(Names.key(word.strip()));
        }
      }
    }
    variations.axes().forEach(axis -> named.remove(Names.key(axis.name())));
    return puzzle.story().settings().stream()
        .filter(param -> named.contains(Names.key(param.name())))
        .toList();
  }
}
