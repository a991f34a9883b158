package solve.cli.command;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.BiConsumer;
import solve.answer.Outcome;
import solve.answer.Solver;
import solve.answer.StateGraph;
import solve.answer.VectorModel;
import solve.budget.Budget;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.source.InputException;
import solve.render.data.GraphDot;
import solve.render.data.GraphJson;
import solve.render.data.Lines;
import solve.render.text.Ansi;
import solve.render.text.ModelTable;

/** {@code solve graph}: the state space itself. */
public final class GraphCommand {
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "graph",
              List.of("PUZZLE"),
              "the state space itself",
              List.of(FORMAT),
              PuzzleFlags.ALL,
              Limits.FLAGS),
          (arguments, context) -> {
            Options options = Options.of(arguments);
            return context.timed(timed -> new GraphCommand(options, timed).run());
          });

  /** The formats, each with the most states that it takes unless the flag allows more. */
  private enum Format {
    DOT(10_000),
    JSON(1_000_000),
    TABLE(1_000_000);

    private final long mostStates;

    Format(long mostStates) {
      this.mostStates = mostStates;
    }
  }

  private record Options(String puzzle, List<Change> changes, Format format) {
    static Options of(Arguments arguments) {
      Format format = arguments.choice(FORMAT, Format.values());
      for (Flag flag : List.of(PuzzleFlags.MINIMIZE, PuzzleFlags.DEADLINE, Limits.SEARCH)) {
        if (format == Format.TABLE && arguments.has(flag)) {
          throw new InputException(
              "the table has no times and marks no solution, so "
                  + flag.name()
                  + " would change nothing",
              "leave it out, or use --format json or dot");
        }
      }
      return new Options(arguments.operand(0), PuzzleFlags.changes(arguments), format);
    }
  }

  private final Options options;
  private final Context context;

  private GraphCommand(Options options, Context context) {
    this.options = options;
    this.context = context;
  }

  private Exit run() {
    Puzzle puzzle = context.inputs().puzzle(options.puzzle()).puzzle(options.changes());
    context.limits().limitStatesByDefault(options.format().mostStates);
    Budget budget = context.limits().budget();
    return switch (options.format()) {
      case DOT -> graph(puzzle, budget, GraphDot::print);
      case JSON -> graph(puzzle, budget, GraphJson::print);
      case TABLE -> table(puzzle, budget);
    };
  }

  private Exit table(Puzzle puzzle, Budget budget) {
    if (puzzle.river().size() > 2) {
      throw new InputException(
          "--format table needs a puzzle with two places", "use --format json or dot");
    }
    String obstacle = VectorModel.obstacle(puzzle);
    if (obstacle != null) {
      throw new InputException(
          "--format table has no way to show " + obstacle, "use --format json or dot");
    }
    if (puzzle.boat().mayStayAboard()) {
      context
          .console()
          .note(
              "the table leaves the boat's place out, so it judges both banks, as if all went"
                  + " ashore");
    }
    VectorModel model = new VectorModel(puzzle, budget);
    Ansi ansi = context.console().ansi();
    if (ansi.isTerminal()) {
      ModelTable.print(model, model.loads(budget), ansi, context.out());
    } else {
      Lines.table(model, model.loads(budget), context.out());
    }
    return Exit.YES;
  }

  private Exit graph(Puzzle puzzle, Budget budget, BiConsumer<StateGraph, PrintWriter> renderer) {
    Solver solver = context.limits().solver(budget);
    StateGraph graph = solver.graph(puzzle);
    Outcome outcome = solver.solve(puzzle);
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      return context.limits().explain(gaveUp.limit());
    }
    if (outcome instanceof Outcome.Solved solved) {
      graph.mark(solved.trace());
    }
    renderer.accept(graph, context.out());
    return Exit.YES;
  }
}
