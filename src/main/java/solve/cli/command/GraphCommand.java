package solve.cli.command;

import java.util.List;
import solve.answer.Outcome;
import solve.answer.Solver;
import solve.answer.StateGraph;
import solve.answer.VectorModel;
import solve.budget.Budget;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Keyword;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.data.GraphDot;
import solve.render.text.ModelTable;
import solve.render.text.Report;

/** {@code solve graph}: the state space itself, as a graph or as the tables of a textbook. */
public final class GraphCommand {
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of("graph PUZZLE", "the state space itself")
              .with(List.of(FORMAT), PuzzleFlags.ALL, Limits.FLAGS),
          (arguments, context) -> context.timed(timed -> run(arguments, timed)));

  // These limits apply unless --max-states is given.
  private static final long MAX_STATES_DRAWN = 10_000;
  private static final long MAX_STATES_LISTED = 1_000_000;

  private enum Format {
    DOT,
    JSON,
    TABLE,
    MARKDOWN
  }

  private static Exit run(Arguments arguments, Context context) {
    Format format = arguments.choice(FORMAT, Format.values());
    boolean asTables = format == Format.TABLE || format == Format.MARKDOWN;
    for (Flag flag : List.of(PuzzleFlags.MINIMIZE, PuzzleFlags.DEADLINE, Limits.SEARCH)) {
      if (asTables && arguments.has(flag)) {
        String problem = "the table has no times and marks no solution, so %s would change nothing";
        throw new InputException(
            problem.formatted(flag.name()), "leave it out, or use --format json or dot");
      }
    }
    Puzzle puzzle = context.puzzle(arguments);
    long mostStates = format == Format.DOT ? MAX_STATES_DRAWN : MAX_STATES_LISTED;
    context.limits().limitStatesByDefault(mostStates);
    return asTables ? printTables(puzzle, format, context) : printGraph(puzzle, format, context);
  }

  private static Exit printGraph(Puzzle puzzle, Format format, Context context) {
    Solver solver = context.limits().solver();
    StateGraph graph = solver.graph(puzzle);
    if (solver.solve(puzzle).orGiveUp() instanceof Outcome.Solved solved) {
      graph.mark(solved.trace());
    }
    if (format == Format.DOT) {
      GraphDot.print(graph, context.out());
    } else {
      AnswerJson.graph(graph).print(context.out());
    }
    return Exit.YES;
  }

  private static Exit printTables(Puzzle puzzle, Format format, Context context) {
    String flag = "--format " + Keyword.fromName(format.name());
    if (puzzle.river().size() > 2) {
      throw new InputException(
          flag + " needs a puzzle with two places", "use --format json or dot");
    }
    String obstacle = VectorModel.obstacle(puzzle);
    if (obstacle != null) {
      throw new InputException(
          flag + " has no way to show " + obstacle, "use --format json or dot");
    }
    Console console = context.console();
    if (puzzle.boat().mayStayAboard()) {
      console.note(
          "the table leaves the boat's place out, so it judges both banks, as if all went ashore");
    }
    Budget budget = context.limits().budget();
    VectorModel model = new VectorModel(puzzle, budget);
    ModelTable tables = new ModelTable(model, model.loads(budget));
    if (format == Format.MARKDOWN) {
      tables.print(Report.markdown(console.out()));
    } else if (console.ansi().isTerminal()) {
      tables.print(Report.text(console.ansi(), console.out()));
    } else {
      tables.printNumbers(console.out());
    }
    return Exit.YES;
  }
}
