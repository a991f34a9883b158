package solve.cli;

import java.util.List;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.render.data.GraphText;
import solve.render.data.Lines;
import solve.search.Budget;
import solve.solver.Outcome;
import solve.solver.Solver;
import solve.solver.StateGraph;
import solve.solver.VectorModel;

/** {@code solve graph}: the state space itself. */
final class GraphCommand {
  private static final long MOST_DRAWN_STATES = 10_000;
  private static final long MOST_LISTED_STATES = 1_000_000;

  private final Meter meter;
  private final Console console;
  private final String format;
  private final Puzzle puzzle;

  GraphCommand(Arguments arguments, Meter meter, Console console) {
    this.meter = meter;
    this.console = console;
    this.format = arguments.format();
    this.puzzle = Library.puzzle(arguments.operand(0), console).puzzle(arguments.changes());
    if (format.equals("table")) {
      if (puzzle.river().size() > 2) {
        throw new InputException(
            "--format table needs a puzzle with two places", "use --format json or dot");
      }
      for (Flag flag : List.of(Flag.MINIMIZE, Flag.DEADLINE)) {
        if (arguments.has(flag)) {
          throw new InputException(
              "the table has no times, so " + flag.spelling() + " would change nothing",
              "leave it out, or use --format json or dot");
        }
      }
    }
  }

  Exit run() {
    meter.limitStatesByDefault(format.equals("dot") ? MOST_DRAWN_STATES : MOST_LISTED_STATES);
    Budget budget = meter.budget();
    return Solver.guarded(
        puzzle,
        () -> format.equals("table") ? table(budget) : graph(budget),
        gaveUp -> meter.explain(gaveUp.limit()));
  }

  private Exit table(Budget budget) {
    if (puzzle.boat().mayStayAboard()) {
      console.note(
          "the table leaves the boat's place out, so it judges both banks, as if all went ashore");
    }
    VectorModel model = new VectorModel(puzzle, budget);
    Lines.table(model, model.loads(budget), console.out);
    return Exit.YES;
  }

  private Exit graph(Budget budget) {
    StateGraph graph = new StateGraph(puzzle, budget);
    Outcome outcome = new Solver(budget.brief(Budget.UNLIMITED, Budget.UNLIMITED)).solve(puzzle);
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      return meter.explain(gaveUp.limit());
    }
    if (outcome instanceof Outcome.Solved solved) {
      graph.mark(solved.plan());
    }
    if (format.equals("dot")) {
      GraphText.dot(graph, console.out);
    } else {
      GraphText.json(graph, console.out);
    }
    return Exit.YES;
  }
}
