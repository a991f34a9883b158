package solve.cli.command;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.List;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.StateGraph;
import solve.answer.VectorModel;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.budget.Limit;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Decimals;
import solve.puzzle.Keyword;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.data.Lines;
import solve.render.picture.Figures;
import solve.render.picture.Lattice;
import solve.render.picture.SolutionPage;
import solve.render.picture.Storyboard;
import solve.render.text.Report;
import solve.render.text.SolutionText;
import solve.render.text.WhyNotText;

/** {@code solve PUZZLE}: one shortest solution, their count, or a listing of them. */
public final class SolveCommand {
  static final Flag COUNT = Flag.toggle("--count");
  private static final Flag FORMAT = Flag.format(Format.values());
  private static final Flag STATES = Flag.toggle("--states");
  private static final Flag ALL = Flag.toggle("--all");
  private static final Flag LIMIT = Flag.valued("--limit", "N");

  public static final Command COMMAND =
      new Command(
          Syntax.of("PUZZLE", "a shortest solution, or proof that there is none")
              .with(List.of(FORMAT, STATES, COUNT, ALL, LIMIT), PuzzleFlags.WITH_MIN, Limits.FLAGS),
          (arguments, context) -> new SolveCommand(arguments).run(context));

  /** The work that finding the states to draw may take, when there is no solution. */
  private static final long LATTICE_WORK = 200_000_000;

  /** The values of {@code --format}, the default first. */
  private enum Format {
    TEXT,
    MARKDOWN,
    MOVES,
    NUMBER,
    VECTORS,
    CHAIN,
    JSON,
    SVG,
    LATTICE,
    HTML
  }

  private final Arguments arguments;
  private final Format format;
  private volatile Question question;

  /** How many solutions to list, or 0 if this is not a listing. */
  private final long limit;

  private long listed;

  /** Whether there is proof of no solution, and only the reasons for it are being printed. */
  private volatile boolean isExplaining;

  private SolveCommand(Arguments arguments) {
    this.arguments = arguments;
    this.format = arguments.choice(FORMAT, Format.values());
    this.limit = arguments.positive(LIMIT, 0, arguments.has(ALL) ? Budget.UNLIMITED : 0);
    boolean counting = arguments.has(COUNT);
    boolean needsPlan = format == Format.JSON || (format != Format.NUMBER && !counting);
    this.question =
        new Question(needsPlan ? Question.Detail.PLAN : Question.Detail.SCORE, counting, null);
    refuseConflictingFlags();
  }

  private Exit run(Context context) {
    return Limit.guard(() -> context.timed(this::answer), reached -> cutShort(reached, context));
  }

  /** The limit came while reading or printing, or while the search could not look at the clock. */
  private Exit cutShort(Limit reached, Context context) {
    if (isExplaining) {
      return Exit.NO;
    }
    Outcome.GaveUp known = question.least() == null ? context.limits().soFar(reached) : null;
    if (known != null) {
      printUnknown(known, context.console());
    } else if (format == Format.JSON) {
      AnswerJson.limit(reached).print(context.out());
    }
    return context.limits().explain(reached);
  }

  /** Reads the puzzle, searches, and prints the outcome. */
  private Exit answer(Context context) {
    Context.Asked asked = context.ask(arguments);
    Puzzle puzzle = asked.puzzle();
    question = new Question(question.detail(), question.count(), asked.least());
    refuseWhatCannotBeShown(puzzle);
    Budget budget = context.limits().budget();
    Solver solver = context.limits().solver(budget);
    Outcome outcome = limit > 0 ? list(puzzle, solver, context) : solver.answer(puzzle, question);

    Console console = context.console();
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      console.settle(Exit.LIMIT);
      printUnknown(gaveUp, console);
      return context.limits().explain(gaveUp.limit());
    }
    Exit exit = outcome instanceof Outcome.Solved ? Exit.YES : Exit.NO;
    console.settle(exit);
    if (limit > 0 && exit == Exit.YES) {
      return exit;
    }
    if (format == Format.JSON) {
      printJson(outcome, console.out());
    } else if (question.count()) {
      console.out().print(AnswerJson.count(outcome) + "\n");
    } else if (outcome instanceof Outcome.Solved solved) {
      printSolution(solved, console);
    } else if (outcome instanceof Outcome.Unsolvable unsolvable) {
      printNoSolution(unsolvable, budget, console);
    }
    return exit;
  }

  private void printSolution(Outcome.Solved solved, Console console) {
    Puzzle puzzle = solved.puzzle();
    PrintWriter out = console.out();
    switch (format) {
      case TEXT, MARKDOWN ->
          SolutionText.print(solved, limit > 0, question.least(), report(console));
      case MOVES -> Lines.moves(solved, out);
      case NUMBER -> out.print(Decimals.text(solved.number()) + "\n");
      case VECTORS -> Lines.vectors(solved, out);
      case CHAIN -> Lines.chain(solved, out);
      case JSON -> printJson(solved, out);
      case SVG -> Storyboard.print(solved, out);
      case LATTICE ->
          new Lattice(puzzle)
              .printSolution(solved, new VectorModel(puzzle, Budget.unlimited()), out);
      case HTML -> SolutionPage.print(solved, out);
    }
  }

  private void printNoSolution(Outcome.Unsolvable unsolvable, Budget budget, Console console) {
    isExplaining = format != Format.NUMBER;
    switch (format) {
      case TEXT, MARKDOWN ->
          WhyNotText.print(unsolvable, question.least(), budget, report(console));
      case NUMBER -> console.out().print("none\n");
      case LATTICE -> printReachable(unsolvable.puzzle(), budget, console);

      case SVG, HTML ->
          console.note("there is no solution to draw; without --format, solve says why not");
      case MOVES, VECTORS, CHAIN, JSON -> {}
    }
  }

  private static void printReachable(Puzzle puzzle, Budget budget, Console console) {
    Extra<StateGraph> graph =
        Extra.within(budget, LATTICE_WORK, share -> new Solver(share).graph(puzzle));
    StateGraph reachable = graph.found();
    if (reachable == null) {
      console.note("there is no solution, and its states could not be drawn within the limits");
    } else {
      new Lattice(puzzle)
          .printReachable(reachable, new VectorModel(puzzle, Budget.unlimited()), console.out());
    }
  }

  /** Only JSON, and the formats for people, can say that a plan is not the answer. */
  private void printUnknown(Outcome.GaveUp gaveUp, Console console) {
    if (format == Format.JSON) {
      printJson(gaveUp, console.out());
    } else if ((format == Format.TEXT || format == Format.MARKDOWN)
        && limit == 0
        && !question.count()) {
      SolutionText.printBestSoFar(gaveUp, report(console));
    }
    console.out().flush();
  }

  private void printJson(Outcome outcome, PrintWriter out) {
    AnswerJson.outcome(outcome, question, arguments.has(STATES)).print(out);
  }

  private Report report(Console console) {
    return console.newReport(format == Format.MARKDOWN);
  }

  /** Prints the solutions as they are found, and returns how the search ended. */
  private Outcome list(Puzzle puzzle, Solver solver, Context context) {
    Puzzle sized = puzzle;
    if (question.least() != null) {
      Outcome smallest =
          solver.answer(puzzle, new Question(Question.Detail.SCORE, false, question.least()));
      if (!(smallest instanceof Outcome.Solved)) {
        return smallest;
      }
      sized = smallest.puzzle();
    }
    return solver.list(
        sized,
        limit,
        solution -> printListed(solution, context),
        count -> warnOfLongListing(count, context.console()));
  }

  private void printListed(Outcome.Solved solution, Context context) {
    if (listed > 0 && format != Format.CHAIN && format != Format.JSON) {
      context.out().print('\n');
    }
    printSolution(solution, context.console());
    // The first is shown at once, and at a time limit only what was flushed is kept.
    if (listed++ == 0 || context.limits().hasTimeout()) {
      context.out().flush();
    }
  }

  private void warnOfLongListing(BigInteger solutions, Console console) {
    console.out().flush();
    String advice = limit == Budget.UNLIMITED ? "; --limit N prints only the first N" : "";
    console.note(solutions + " shortest solutions are coming" + advice);
  }

  private void refuseConflictingFlags() {
    boolean isPicture = format == Format.SVG || format == Format.LATTICE || format == Format.HTML;
    boolean isLines = format == Format.MOVES || format == Format.VECTORS || format == Format.CHAIN;

    if (question.count() && limit > 0) {
      throw new InputException(
          "--count does not go with --all or --limit", "ask for the count or for the listing");
    }
    if (question.count() && (isPicture || isLines)) {
      String problem = "--count does not go with --format " + Keyword.fromName(format.name());
      throw new InputException(problem, "leave the format out, or use json");
    }
    if (limit > 0 && (isPicture || format == Format.NUMBER)) {
      throw new InputException(
          "--format " + Keyword.fromName(format.name()) + " cannot list several solutions",
          "with --all or --limit, use text, markdown, moves, vectors, chain or json");
    }
    if (arguments.has(STATES) && format != Format.JSON) {
      String advice = "write --format json --states, or --format chain for the states alone";
      throw new InputException("--states goes only with JSON", advice);
    }
  }

  /** Refuses a puzzle that the format cannot show, before any time goes into the search. */
  private void refuseWhatCannotBeShown(Puzzle puzzle) {
    if (format == Format.CHAIN && puzzle.river().size() > 2) {
      throw new InputException(
          "--format chain counts the first bank alone, so it needs a puzzle with two places",
          "use --format moves, or --format json --states");
    }
    if (format == Format.SVG || format == Format.HTML) {
      Figures.check(puzzle);
    }
    if (format == Format.LATTICE) {
      String obstacle = Lattice.obstacle(puzzle);
      if (obstacle != null) {
        String advice = "try it on 'merchants', or draw this puzzle with --format svg";
        throw new InputException("--format lattice " + obstacle, advice);
      }
      Lattice.check(puzzle);
    }
  }
}
