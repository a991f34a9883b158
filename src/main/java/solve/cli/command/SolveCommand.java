package solve.cli.command;

import java.math.BigInteger;
import java.util.List;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.source.InputException;
import solve.search.Budget;
import solve.solver.Outcome;
import solve.solver.Question;
import solve.solver.Solver;

/** {@code solve PUZZLE}: one shortest solution, their count, or a listing of them. */
public final class SolveCommand {
  static final Flag COUNT = Flag.toggle("--count", "Count the shortest solutions.");
  private static final Flag FORMAT = Flag.format(SolutionFormat.values());
  private static final Flag ALL = Flag.toggle("--all", "List every shortest solution.");
  private static final Flag LIMIT =
      Flag.valued("--limit", "N", "List the first N shortest solutions.");

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "",
              List.of("PUZZLE"),
              "a shortest solution, or proof that there is none",
              List.of(FORMAT, COUNT, ALL, LIMIT),
              PuzzleFlags.WITH_MIN,
              Limits.FLAGS),
          (arguments, context) -> new SolveCommand(Options.of(arguments), context).run());

  /**
   * What was asked.
   *
   * @param limit how many solutions to list, or 0 if just one is to be shown
   */
  record Options(
      String puzzle,
      List<Change> changes,
      SolutionFormat format,
      boolean smallestBoat,
      boolean counting,
      long limit) {
    Options {
      if (counting && limit > 0) {
        throw new InputException(
            "--count does not go with --all or --limit", "ask for the count or for the listing");
      }
      if (counting && !format.has(SolutionFormat.Use.COUNT)) {
        throw new InputException(
            "--count does not go with --format " + Flag.keyword(format),
            "leave the format out, or use json");
      }
      if (limit > 0 && !format.has(SolutionFormat.Use.LISTING)) {
        throw new InputException(
            "--format " + Flag.keyword(format) + " cannot list several solutions",
            "with --all or --limit, use text, moves, vectors or json");
      }
    }

    static Options of(Arguments arguments) {
      return new Options(
          arguments.operand(0),
          PuzzleFlags.changes(arguments),
          arguments.choice(FORMAT, SolutionFormat.values()),
          PuzzleFlags.asksLeast(arguments, PuzzleFlags.CAPACITY),
          arguments.has(COUNT),
          arguments.positive(LIMIT, 0, arguments.has(ALL) ? Budget.UNLIMITED : 0));
    }

    boolean isListing() {
      return limit > 0;
    }

    Question question() {
      boolean onlyNumbers =
          format == SolutionFormat.NUMBER || (counting && format != SolutionFormat.JSON);
      return new Question(
          onlyNumbers ? Question.Detail.NUMBER : Question.Detail.PLAN,
          counting,
          smallestBoat ? Question.BoatLimit.CAPACITY : null);
    }
  }

  private final Options options;
  private final Context context;
  private long listed;

  private SolveCommand(Options options, Context context) {
    this.options = options;
    this.context = context;
  }

  private Exit run() {
    Puzzle puzzle = context.inputs().puzzle(options.puzzle()).puzzle(options.changes());
    options.format().check(puzzle);
    SolutionFormat.Request request =
        new SolutionFormat.Request(options, context.console(), context.limits().budget());
    Solver solver = context.limits().solver(request.budget());
    Outcome outcome =
        options.isListing()
            ? list(puzzle, solver, request)
            : solver.answer(puzzle, options.question());
    if (options.isListing() && outcome instanceof Outcome.Solved) {
      return Exit.YES;
    }
    return Solver.guarded(
        puzzle, () -> print(outcome, request), gaveUp -> context.limits().explain(gaveUp.limit()));
  }

  private Exit print(Outcome outcome, SolutionFormat.Request request) {
    options.format().print(outcome, request);
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      return context.limits().explain(gaveUp.limit());
    }
    return outcome instanceof Outcome.Solved ? Exit.YES : Exit.NO;
  }

  private Outcome list(Puzzle puzzle, Solver solver, SolutionFormat.Request request) {
    Puzzle sized = puzzle;
    if (options.smallestBoat()) {
      Outcome smallest =
          solver.answer(
              puzzle, new Question(Question.Detail.NUMBER, false, Question.BoatLimit.CAPACITY));
      if (!(smallest instanceof Outcome.Solved)) {
        return smallest;
      }
      sized = smallest.puzzle();
    }
    return solver.list(
        sized, options.limit(), solution -> printListed(solution, request), this::warn);
  }

  private void printListed(Outcome.Solved solution, SolutionFormat.Request request) {
    if (listed > 0 && options.format() != SolutionFormat.JSON) {
      context.out().print('\n');
    }
    options.format().print(solution, request);
    if (listed++ == 0) {
      context.out().flush();
    }
  }

  private void warn(BigInteger solutions) {
    context.out().flush();
    String advice =
        options.limit() == Budget.UNLIMITED ? "; --limit N prints only the first N" : "";
    context.console().note(solutions + " shortest solutions are coming" + advice);
  }
}
