package solve.cli;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.data.Lines;
import solve.render.picture.Figures;
import solve.render.picture.Lattice;
import solve.render.picture.Page;
import solve.render.picture.Storyboard;
import solve.render.text.SolutionText;
import solve.render.text.WhyNotText;
import solve.search.Budget;
import solve.solver.Outcome;
import solve.solver.Remedy;
import solve.solver.Solver;
import solve.solver.StateGraph;
import solve.solver.VectorModel;
import solve.solver.WhyNot;

/** {@code solve PUZZLE}: one shortest solution, their count, or a listing of them. */
final class SolveCommand {
  private final Arguments arguments;
  private final Meter meter;
  private final Console console;
  private final PrintWriter out;
  private final String format;
  private final boolean counting;

  /** How many solutions to list, or 0 if just one is to be shown. */
  private final long limit;

  private long listed;

  SolveCommand(Arguments arguments, Meter meter, Console console) {
    this.arguments = arguments;
    this.meter = meter;
    this.console = console;
    this.out = console.out;
    this.format = arguments.format();
    this.counting = arguments.has(Flag.COUNT);
    this.limit = arguments.positive(Flag.LIMIT, 0, arguments.has(Flag.ALL) ? Budget.UNLIMITED : 0);
    if (counting && limit > 0) {
      throw new InputException(
          "--count does not go with --all or --limit", "ask for the count or for the listing");
    }
    if (counting && !List.of("text", "number", "json").contains(format)) {
      throw new InputException(
          "--count does not go with --format " + format, "leave the format out, or use json");
    }
    if (limit > 0 && !List.of("text", "moves", "vectors", "json").contains(format)) {
      throw new InputException(
          "--format " + format + " cannot list several solutions",
          "with --all or --limit, use text, moves, vectors or json");
    }
  }

  Exit run() {
    Puzzle puzzle = Library.puzzle(arguments.operand(0), console).puzzle(arguments.changes());
    checkPicture(puzzle);
    Budget budget = meter.budget();
    Solver solver = new Solver(budget);
    boolean planned = format.equals("json") || !(counting || format.equals("number"));
    Outcome outcome =
        limit > 0
            ? list(puzzle, solver)
            : solver.answer(
                puzzle, new Solver.Question(planned, counting, arguments.wantsSmallestBoat()));
    if (format.equals("json") && !(limit > 0 && outcome instanceof Outcome.Solved)) {
      AnswerJson.outcome(outcome, counting, out);
    } else if (counting && !(outcome instanceof Outcome.GaveUp)) {
      out.print(AnswerJson.count(outcome) + "\n");
    } else if (format.equals("lattice") && !(outcome instanceof Outcome.GaveUp)) {
      return Solver.guarded(
          puzzle, () -> lattice(outcome, budget), gaveUp -> meter.explain(gaveUp.limit()));
    } else if (outcome instanceof Outcome.Unsolvable unsolvable) {
      whyNot(unsolvable, budget);
    } else if (outcome instanceof Outcome.Solved solved && limit == 0) {
      print(solved);
    }
    return outcome instanceof Outcome.GaveUp gaveUp
        ? meter.explain(gaveUp.limit())
        : outcome instanceof Outcome.Solved ? Exit.YES : Exit.NO;
  }

  /** Refuses a picture that cannot be drawn, before any time goes into the search. */
  private void checkPicture(Puzzle puzzle) {
    if (format.equals("svg") || format.equals("html")) {
      Figures.check(puzzle);
    }
    if (format.equals("lattice")) {
      if (!Lattice.suits(puzzle)) {
        throw new InputException(
            "--format lattice needs a cast of exactly two crowds, on two banks",
            "try it on 'merchants', or draw this puzzle with --format svg");
      }
      Lattice.check(puzzle);
    }
  }

  private Outcome list(Puzzle puzzle, Solver solver) {
    Outcome smallest =
        arguments.wantsSmallestBoat()
            ? solver.answer(puzzle, new Solver.Question(false, false, true))
            : null;
    if (smallest != null && !(smallest instanceof Outcome.Solved)) {
      return smallest;
    }
    return solver.list(
        smallest == null ? puzzle : smallest.puzzle(), limit, this::printListed, this::warn);
  }

  private void printListed(Outcome.Solved solution) {
    out.print(listed == 0 || format.equals("json") ? "" : "\n");
    print(solution);
    if (listed++ == 0) {
      out.flush();
    }
  }

  private void warn(BigInteger solutions) {
    out.flush();
    console.note(
        solutions
            + " shortest solutions are coming"
            + (arguments.has(Flag.LIMIT) ? "" : "; --limit N prints only the first N"));
  }

  private void print(Outcome.Solved solved) {
    switch (format) {
      case "moves" -> Lines.moves(solved, out);
      case "number" -> out.print(Decimals.text(solved.number()) + "\n");
      case "vectors" -> Lines.vectors(solved, out);
      case "json" -> AnswerJson.outcome(solved, false, out);
      case "svg" -> Storyboard.print(solved, out);
      case "html" -> Page.print(solved, out);
      default ->
          SolutionText.print(solved, limit > 0, arguments.wantsSmallestBoat(), console.ansi, out);
    }
  }

  private void whyNot(Outcome.Unsolvable unsolvable, Budget budget) {
    switch (format) {
      case "text" -> {
        WhyNotText.printProof(WhyNot.of(unsolvable), console.ansi, out);
        out.flush();
        WhyNotText.printRemedies(
            unsolvable.puzzle(), Remedy.find(unsolvable, budget), console.ansi, out);
      }
      case "number" -> out.print("none\n");
      case "svg", "html" ->
          console.note("there is no solution to draw; without --format, solve says why not");
      default -> {}
    }
  }

  private Exit lattice(Outcome outcome, Budget budget) {
    Puzzle puzzle = outcome.puzzle();
    VectorModel safe = new VectorModel(puzzle, Budget.unlimited());
    if (outcome instanceof Outcome.Solved solved) {
      new Lattice(puzzle).printSolution(solved, safe, out);
      return Exit.YES;
    }
    new Lattice(puzzle).printReachable(new StateGraph(puzzle, budget), safe, out);
    return Exit.NO;
  }
}
