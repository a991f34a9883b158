package solve.cli.command;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.data.Json;

/** {@code solve PUZZLE}: one shortest solution, their count, or a listing of them. */
public final class SolveCommand {
  static final Flag COUNT = Flag.toggle("--count", "Count the shortest solutions.");
  private static final Flag FORMAT = Flag.format(SolutionFormat.values());
  private static final Flag STATES =
      Flag.toggle("--states", "With --format json, add who is where after each step.");
  private static final Flag ALL = Flag.toggle("--all", "List every shortest solution.");
  private static final Flag LIMIT =
      Flag.valued("--limit", "N", "List the first N shortest solutions.");

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "",
              List.of("PUZZLE"),
              "a shortest solution, or proof that there is none",
              List.of(FORMAT, STATES, COUNT, ALL, LIMIT),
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
      Question.@Nullable BoatLimit least,
      boolean counting,
      boolean withStates,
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
            "with --all or --limit, use text, moves, vectors, chain or json");
      }
      if (withStates && format != SolutionFormat.JSON) {
        throw new InputException(
            "--states goes only with JSON",
            "write --format json --states, or --format chain for the states alone");
      }
    }

    static Options of(Arguments arguments) {
      return new Options(
          arguments.operand(0),
          PuzzleFlags.changes(arguments),
          arguments.choice(FORMAT, SolutionFormat.values()),
          PuzzleFlags.least(arguments),
          arguments.has(COUNT),
          arguments.has(STATES),
          arguments.positive(LIMIT, 0, arguments.has(ALL) ? Budget.UNLIMITED : 0));
    }

    boolean isListing() {
      return limit > 0;
    }

    Question question() {
      boolean onlyNumbers =
          format == SolutionFormat.NUMBER || (counting && format != SolutionFormat.JSON);
      return new Question(
          onlyNumbers ? Question.Detail.NUMBER : Question.Detail.PLAN, counting, least);
    }
  }

  private final Options options;
  private final Context context;
  private long listed;

  /** Whether the proof of no solution is out, so that only remedies are still to come. */
  private volatile boolean proofIsOut;

  private SolveCommand(Options options, Context context) {
    this.options = options;
    this.context = context;
  }

  private Exit run() {
    return context.timed(this::answer, this::late);
  }

  private Exit answer(Context timed) {
    Puzzle puzzle = timed.inputs().puzzle(options.puzzle()).puzzle(options.changes());
    options.format().check(puzzle);
    Budget budget = timed.limits().budget();
    SolutionFormat.Request request =
        new SolutionFormat.Request(options, timed.console(), budget, () -> proofIsOut = true);
    Solver solver = timed.limits().solver(budget);
    Outcome outcome =
        options.isListing()
            ? list(puzzle, solver, request)
            : solver.answer(puzzle, options.question());
    if (options.isListing() && outcome instanceof Outcome.Solved) {
      return Exit.YES;
    }
    Exit exit = exit(outcome);
    timed.console().settle(exit);
    options.format().print(outcome, request);
    return exit;
  }

  private Exit exit(Outcome outcome) {
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      return context.limits().explain(gaveUp.limit());
    }
    return outcome instanceof Outcome.Solved ? Exit.YES : Exit.NO;
  }

  private Exit late() {
    if (proofIsOut) {
      return Exit.NO;
    }
    if (options.format() == SolutionFormat.JSON) {
      Json.line(context.out(), AnswerJson.limit(Limits.TIME));
    }
    return context.limits().explain(Limits.TIME);
  }

  private Outcome list(Puzzle puzzle, Solver solver, SolutionFormat.Request request) {
    Puzzle sized = puzzle;
    if (options.least() != null) {
      Outcome smallest =
          solver.answer(puzzle, new Question(Question.Detail.NUMBER, false, options.least()));
      if (!(smallest instanceof Outcome.Solved)) {
        return smallest;
      }
      sized = smallest.puzzle();
    }
    return solver.list(
        sized,
        options.limit(),
        solution -> printListed(solution, request),
        count -> warn(count, request.console()));
  }

  private void printListed(Outcome.Solved solution, SolutionFormat.Request request) {
    if (listed > 0 && !options.format().has(SolutionFormat.Use.ONE_LINE)) {
      request.out().print('\n');
    }
    options.format().print(solution, request);
    // The first is shown at once, and at a time limit only what was flushed is kept.
    if (listed++ == 0 || context.limits().hasTimeout()) {
      request.out().flush();
    }
  }

  private void warn(BigInteger solutions, Console console) {
    console.out().flush();
    String advice =
        options.limit() == Budget.UNLIMITED ? "; --limit N prints only the first N" : "";
    console.note(solutions + " shortest solutions are coming" + advice);
  }
}
