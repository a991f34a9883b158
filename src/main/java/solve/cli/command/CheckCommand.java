package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.answer.Verdict;
import solve.budget.GiveUp;
import solve.cli.console.ErrorReport;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Attempt;
import solve.read.plan.PlanReader;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.referee.Fault;
import solve.render.data.Json;
import solve.render.data.VerdictJson;
import solve.render.text.Ansi;
import solve.render.text.Columns;
import solve.render.text.Report;
import solve.render.text.Table;
import solve.render.text.VerdictText;

/** {@code solve check}: judges one plan, several files of them, or a batch. */
public final class CheckCommand {
  private static final Flag FORMAT = Flag.format(Format.values());
  private static final Flag BATCH =
      Flag.toggle("--batch", "Read JSON Lines of plans, and write one verdict for each line.");

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "check",
              List.of("PUZZLE", "[PLAN...]"),
              "judge somebody's own plan",
              List.of(FORMAT, BATCH),
              Judge.FLAGS,
              PuzzleFlags.ALL,
              Limits.FLAGS),
          (arguments, context) -> new CheckCommand(arguments, context).run());

  private enum Format {
    TEXT,
    JSON,
    CSV
  }

  /** A plan's verdict, with its partial credit if that was asked for. */
  private record Graded(Verdict verdict, @Nullable Integer closest) {}

  private final Context context;
  private final Format format;
  private final String puzzle;
  private final List<String> plans;
  private final boolean batch;
  private final List<Change> changes;
  private final Judge.Options options;

  private CheckCommand(Arguments arguments, Context context) {
    this.context = context;
    this.format = arguments.choice(FORMAT, Format.values());
    this.puzzle = arguments.operand(0);
    this.plans = arguments.operandsFrom(1);
    this.batch = arguments.has(BATCH);
    if (puzzle.equals(Inputs.STANDARD_INPUT) && plans.contains(Inputs.STANDARD_INPUT)) {
      throw new InputException(
          "the puzzle and the plan cannot both come from standard input",
          "put one of them in a file");
    }
    if (plans.indexOf(Inputs.STANDARD_INPUT) != plans.lastIndexOf(Inputs.STANDARD_INPUT)) {
      throw new InputException(
          "standard input can be read only once", "put the other plans in files");
    }
    if (batch && arguments.has(FORMAT) && format != Format.JSON) {
      throw new InputException("--batch always writes JSON", "leave --format out");
    }
    if (batch && plans.size() > 1) {
      throw new InputException("--batch reads one file", "join them with cat, and pipe that in");
    }
    this.changes = PuzzleFlags.changes(arguments);
    this.options = Judge.Options.of(arguments);
  }

  private Exit run() {
    if (!batch && plans.size() == 1 && format != Format.CSV) {
      try {
        return context.timed(this::checkOne);
      } catch (GiveUp e) {
        Exit exit = context.limits().explain(e.limit());
        if (format == Format.JSON) {
          Json.line(context.out(), VerdictJson.unjudged(e.limit().keyword()));
        }
        return exit;
      }
    }
    PuzzleFile file = context.timed(timed -> context.inputs().puzzle(puzzle));
    // Mistakes in the puzzle or the flags end the run here, before any plan is blamed for them.
    Judge judge = context.timed(timed -> judge(file));
    return batch
        ? new BatchCommand(file, changes, options, context).run(plans.get(0))
        : checkEach(judge);
  }

  private Judge judge(PuzzleFile file) {
    return Judge.of(file.puzzle(changes), options, context.limits());
  }

  private Graded grade(Judge judge, String plan) {
    Attempt attempt = judge.reader().read(context.inputs().read(plan, PlanReader.MAX_MEGABYTES));
    Verdict verdict = judge.checker().check(attempt);
    if (format != Format.TEXT) {
      // These formats always give the fewest crossings, and that search belongs on the clock.
      verdict.best();
    }
    return new Graded(verdict, judge.closest(attempt));
  }

  private Exit exit(Verdict verdict) {
    return switch (verdict.kind()) {
      case SHORTEST, LONGER, VALID, RIGHTLY_IMPOSSIBLE -> Exit.YES;
      case ILLEGAL, UNFINISHED, WRONGLY_IMPOSSIBLE -> Exit.NO;
      case LIMIT -> context.limits().explain(requireNonNull(verdict.best().limit()));
    };
  }

  private Exit checkOne(Context timed) {
    Graded graded = grade(judge(context.inputs().puzzle(puzzle)), plans.get(0));
    Exit exit = exit(graded.verdict());
    timed.console().settle(exit);
    if (format == Format.JSON) {
      Json.line(timed.out(), VerdictJson.verdict(graded.verdict(), graded.closest()));
    } else {
      Ansi ansi = timed.console().ansi();
      new VerdictText(graded.verdict(), graded.closest(), ansi)
          .print(Report.text(ansi, timed.out()));
    }
    return exit;
  }

  /** The exit code covers every file, so all are judged even if nobody reads the verdicts. */
  private Exit checkEach(Judge first) {
    context.console().outlastClosedPipe();
    Listing listing = new Listing();
    Judge judge = first;
    Exit worst = Exit.YES;
    for (String plan : plans) {
      Exit exit = checkOneOfMany(judge, plan, listing);
      context.out().flush();
      if (exit == Exit.LIMIT) {
        // Abandoned work may still be using the judge.
        judge = Judge.of(judge.puzzle(), options, context.limits());
      }
      listing.correct += exit == Exit.YES ? 1 : 0;
      if (exit.code() > worst.code()) {
        worst = exit;
      }
    }
    if (format == Format.TEXT) {
      listing.printTotal();
    }
    return worst;
  }

  private Exit checkOneOfMany(Judge judge, String plan, Listing listing) {
    try {
      Graded graded = context.timed(timed -> grade(judge, plan));
      listing.printVerdict(plan, graded);
      return exit(graded.verdict());
    } catch (InputException e) {
      String reason = ErrorReport.sentence(e);
      listing.printRefusal(plan, "unreadable", reason, VerdictJson.refusal("unreadable", reason));
      return Exit.BAD_INPUT;
    } catch (GiveUp e) {
      String limit = e.limit().keyword();
      listing.printRefusal(
          plan, "limit", "gave up at the limit of " + limit, VerdictJson.unjudged(limit));
      return context.limits().explain(e.limit());
    }
  }

  /** Prints one line for each of several files, and counts their verdicts. */
  private final class Listing {
    private final Ansi ansi = context.console().ansi();
    private final Map<String, Integer> verdicts = new LinkedHashMap<>();
    private final int columns = options.findsClosest() ? 6 : 5;
    private final Table table;
    private int correct;

    Listing() {
      if (format == Format.CSV) {
        List<String> headings =
            List.of("file", "verdict", "crossings", "fewest", "reason", "closest");
        table = new Table(headings.subList(0, columns));
      } else {
        table = new Table().gap(1);
        plans.forEach(plan -> table.makeRoomFor(List.of(label(plan))));
      }
    }

    private String label(String plan) {
      return ansi.strong(Columns.oneLine(plan) + ":");
    }

    void printVerdict(String plan, Graded graded) {
      Verdict verdict = graded.verdict();
      verdicts.merge(verdict.kind().keyword(), 1, Integer::sum);
      switch (format) {
        case TEXT -> printText(plan, new VerdictText(verdict, graded.closest(), ansi).line());
        case JSON -> printJson(plan, VerdictJson.verdict(verdict, graded.closest()));
        case CSV -> {
          Fault fault = verdict.fault();
          printCsv(
              plan,
              verdict.kind().keyword(),
              String.valueOf(verdict.attempt().steps().size()),
              verdict.best().solvable() ? String.valueOf(verdict.best().score().crossings()) : "",
              fault == null ? "" : fault.reason(),
              Objects.toString(graded.closest(), ""));
        }
      }
    }

    /** Prints the line of a file that could not be judged. */
    void printRefusal(String plan, String verdict, String reason, Json.Fields asJson) {
      verdicts.merge(verdict, 1, Integer::sum);
      String heading = verdict.equals("limit") ? "Unknown:" : "Unreadable:";
      switch (format) {
        case TEXT -> printText(plan, ansi.bad(heading) + " " + Columns.oneLine(reason));
        case JSON -> printJson(plan, asJson);
        case CSV -> printCsv(plan, verdict, "", "", reason, "");
      }
    }

    private void printText(String plan, String text) {
      table.add(label(plan), text).printText(ansi, context.out());
    }

    private void printJson(String plan, Json.Fields fields) {
      Json.Fields file = json -> json.writeStringField("file", plan);
      Json.line(context.out(), file.and(fields));
    }

    private void printCsv(String... cells) {
      table.add(List.of(cells).subList(0, columns)).printCsv(context.out());
    }

    void printTotal() {
      StringJoiner counts = new StringJoiner(", ", " (", ").\n");
      verdicts.forEach((verdict, count) -> counts.add(count + " " + verdict));
      context
          .out()
          .print(ansi.strong("Total: " + correct + " of " + plans.size() + " correct") + counts);
    }
  }
}
