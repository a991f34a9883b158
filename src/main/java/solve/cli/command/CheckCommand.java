package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import solve.answer.Verdict;
import solve.budget.Limit;
import solve.cli.console.ErrorReport;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Score;
import solve.read.plan.PlanReader;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.read.source.Source;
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
  private static final Flag BATCH = Flag.toggle("--batch");

  public static final Command COMMAND =
      new Command(
          Syntax.of("check PUZZLE [PLAN...]", "judge somebody's own plan")
              .with(List.of(FORMAT, BATCH), Grader.FLAGS, PuzzleFlags.ALL, Limits.FLAGS),
          (arguments, context) -> new CheckCommand(arguments, context).run());

  private enum Format {
    TEXT,
    JSON,
    CSV
  }

  /** One of several files in each format. The cells are those of the CSV after the verdict. */
  private record Row(String verdict, Exit exit, String text, Json json, List<String> cells) {}

  private final Arguments arguments;
  private final Context context;
  private final Format format;
  private final String puzzle;
  private final List<String> plans;
  private final boolean batch;
  private final List<Change> changes;
  private final Grader.Options options;

  private CheckCommand(Arguments arguments, Context context) {
    this.arguments = arguments;
    this.context = context;
    this.format = arguments.choice(FORMAT, Format.values());
    this.puzzle = arguments.operand(0);
    this.plans = arguments.operandsFrom(1);
    this.batch = arguments.has(BATCH);
    if (puzzle.equals(Inputs.STANDARD_INPUT) && plans.contains(Inputs.STANDARD_INPUT)) {
      String problem = "the puzzle and the plan cannot both come from standard input";
      throw new InputException(problem, "put one of them in a file");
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
    this.options = Grader.Options.of(arguments);
  }

  private Exit run() {
    if (!batch && plans.size() == 1 && format != Format.CSV) {
      return Limit.guard(() -> context.timed(this::checkOne), this::giveUp);
    }
    PuzzleFile file = context.timed(timed -> context.inputs().puzzle(puzzle));
    // Mistakes in the puzzle or the flags end the run here, before any plan is blamed for them.
    Grader grader = context.timed(timed -> grader(file));
    return batch
        ? new BatchCommand(file, arguments, context).run(plans.get(0))
        : new Listing(grader).run();
  }

  private Grader grader(PuzzleFile file) {
    return Grader.of(file.puzzle(changes), options, context.limits());
  }

  private Verdict judge(Grader grader, String plan) {
    Source text = context.inputs().read(plan, PlanReader.MAX_MEGABYTES);
    return grader.checker().check(grader.reader().read(text));
  }

  private Exit exit(Verdict verdict) {
    return switch (verdict.kind()) {
      case SHORTEST, LONGER, VALID, RIGHTLY_IMPOSSIBLE -> Exit.YES;
      case ILLEGAL, UNFINISHED, WRONGLY_IMPOSSIBLE -> Exit.NO;
      case LIMIT -> context.limits().explain(requireNonNull(verdict.best().limit()));
    };
  }

  private Exit checkOne(Context timed) {
    Grader grader = grader(context.inputs().puzzle(puzzle));
    Verdict verdict = judge(grader, plans.get(0));
    Exit exit = exit(verdict);
    timed.console().settle(exit);
    if (format == Format.JSON) {
      VerdictJson.of(verdict, grader.closest(verdict)).print(timed.out());
    } else {
      Ansi ansi = timed.console().ansi();
      new VerdictText(verdict, grader.closest(verdict), ansi).print(Report.text(ansi, timed.out()));
    }
    return exit;
  }

  private Exit giveUp(Limit limit) {
    Exit exit = context.limits().explain(limit);
    if (format == Format.JSON) {
      VerdictJson.unjudged(limit).print(context.out());
    }
    return exit;
  }

  /** Judges several files, with one line for each and then a total. */
  private final class Listing {
    private final Ansi ansi = context.console().ansi();
    private final Map<String, Integer> verdicts = new LinkedHashMap<>();
    private final int columns = options.findsClosest() ? 6 : 5;
    private final Table table;
    private Grader grader;

    Listing(Grader first) {
      grader = first;
      if (format == Format.CSV) {
        List<String> headings =
            List.of("file", "verdict", "crossings", "fewest", "reason", "closest");
        table = new Table(headings.subList(0, columns));
      } else {
        table = new Table().gap(1);
        plans.forEach(plan -> table.makeRoomFor(List.of(label(plan))));
      }
    }

    /** The exit code covers every file, so all are judged even if nobody reads the verdicts. */
    Exit run() {
      context.console().outlastClosedPipe();
      Exit worst = Exit.YES;
      int correct = 0;
      for (String plan : plans) {
        Row row = Limit.guard(() -> context.timed(timed -> row(plan)), this::unjudged);
        print(plan, row);
        verdicts.merge(row.verdict(), 1, Integer::sum);
        correct += row.exit() == Exit.YES ? 1 : 0;
        worst = row.exit().code() > worst.code() ? row.exit() : worst;
      }
      if (format == Format.TEXT) {
        StringJoiner counts = new StringJoiner(", ", " (", ").\n");
        verdicts.forEach((verdict, count) -> counts.add(count + " " + verdict));
        String total = "Total: " + correct + " of " + plans.size() + " correct";
        context.out().print(ansi.strong(total) + counts);
      }
      return worst;
    }

    /** Every search runs here, on the file's own clock. Text needs fewer than the other formats. */
    private Row row(String plan) {
      Grader own = grader;
      Verdict verdict;
      try {
        verdict = judge(own, plan);
      } catch (InputException e) {
        String reason = ErrorReport.sentence(e);
        Json json = VerdictJson.refusal("unreadable", reason);
        return refusal("unreadable", "Unreadable:", reason, Exit.BAD_INPUT, json);
      }
      Integer closest = own.closest(verdict);
      Score fewest = format == Format.CSV ? verdict.best().proven() : null;
      String reason = verdict.fault() == null ? "" : verdict.fault().reason();
      String least = fewest == null ? "" : String.valueOf(fewest.crossings());
      List<String> cells =
          List.of(
              "" + verdict.attempt().steps().size(), least, reason, Objects.toString(closest, ""));
      String text = new VerdictText(verdict, closest, ansi).line();
      Json json = format == Format.JSON ? VerdictJson.of(verdict, closest) : new Json();
      return new Row(verdict.kind().keyword(), exit(verdict), text, json, cells);
    }

    private Row unjudged(Limit limit) {
      // The work that was abandoned may still be using the grader.
      grader = Grader.of(grader.checker().puzzle(), options, context.limits());
      String reason = "gave up at the limit of " + limit.keyword();
      Exit exit = context.limits().explain(limit);
      return refusal("limit", "Unknown:", reason, exit, VerdictJson.unjudged(limit));
    }

    private Row refusal(String verdict, String heading, String reason, Exit exit, Json json) {
      String text = ansi.bad(heading) + " " + Columns.oneLine(reason);
      return new Row(verdict, exit, text, json, List.of("", "", reason, ""));
    }

    private void print(String plan, Row row) {
      switch (format) {
        case TEXT -> table.add(label(plan), row.text()).printText(ansi, context.out());
        case JSON -> new Json().put("file", plan).and(row.json()).print(context.out());
        case CSV -> {
          Stream<String> cells =
              Stream.concat(Stream.of(plan, row.verdict()), row.cells().stream());
          table.add(cells.limit(columns).map(Columns::oneLine).toList()).printCsv(context.out());
        }
      }
      context.out().flush();
    }

    private String label(String plan) {
      return ansi.strong(Columns.oneLine(plan) + ":");
    }
  }
}
