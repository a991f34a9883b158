package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.util.List;
import solve.answer.Verdict;
import solve.cli.console.ErrorReport;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;
import solve.puzzle.Attempt;
import solve.read.plan.PlanReader;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.data.Json;
import solve.render.text.Columns;
import solve.render.text.VerdictText;

/** {@code solve check}: judges one plan, several files of them, or a batch. */
public final class CheckCommand {
  private static final Flag FORMAT = Flag.format(Format.values());
  private static final Flag BATCH =
      Flag.toggle("--batch", "Read JSON Lines of plans, and write a verdict a line.");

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
          (arguments, context) -> new CheckCommand(Options.of(arguments), context).run());

  private enum Format {
    TEXT,
    JSON
  }

  private record Options(
      String puzzle,
      List<String> plans,
      List<Change> changes,
      Format format,
      Judge.Options judging,
      boolean batch) {
    static Options of(Arguments arguments) {
      Format format = arguments.choice(FORMAT, Format.values());
      List<String> plans = arguments.operandsFrom(1);
      if (arguments.operand(0).equals(Inputs.STANDARD_INPUT)
          && plans.contains(Inputs.STANDARD_INPUT)) {
        throw new InputException(
            "the puzzle and the plan cannot both come from standard input",
            "put one of them in a file");
      }
      if (plans.indexOf(Inputs.STANDARD_INPUT) != plans.lastIndexOf(Inputs.STANDARD_INPUT)) {
        throw new InputException(
            "standard input can be read only once", "put the other plans in files");
      }
      if (arguments.has(BATCH) && arguments.has(FORMAT) && format != Format.JSON) {
        throw new InputException("--batch always writes JSON", "leave --format out");
      }
      if (arguments.has(BATCH) && plans.size() > 1) {
        throw new InputException("--batch reads one file", "join them with cat, and pipe that in");
      }
      return new Options(
          arguments.operand(0),
          plans,
          PuzzleFlags.changes(arguments),
          format,
          Judge.Options.of(arguments),
          arguments.has(BATCH));
    }
  }

  private final Options options;
  private final Context context;
  private final Limits limits;

  private CheckCommand(Options options, Context context) {
    this.options = options;
    this.context = context;
    this.limits = context.limits();
  }

  private Exit run() {
    if (!options.batch() && options.plans().size() == 1) {
      Json.Fields noLabel = json -> {};
      return context.timed(
          timed -> check(judge(puzzleFile()), options.plans().get(0), noLabel, timed),
          () -> late(noLabel));
    }
    PuzzleFile file = limits.withinOrGiveUp(this::puzzleFile);
    // Mistakes in the puzzle or the flags end the run here, before any plan is blamed for them.
    Judge judge = limits.withinOrGiveUp(() -> judge(file));
    if (options.batch()) {
      return new Batch(file, options.changes(), options.judging(), context)
          .run(options.plans().get(0));
    }
    return checkEach(judge);
  }

  private PuzzleFile puzzleFile() {
    return context.inputs().puzzle(options.puzzle());
  }

  private Judge judge(PuzzleFile file) {
    return Judge.of(file.puzzle(options.changes()), options.judging(), limits);
  }

  /** The exit code speaks for every file, so all are judged even if nobody reads the verdicts. */
  private Exit checkEach(Judge first) {
    context.console().outlastClosedPipe();
    Judge judge = first;
    Exit worst = Exit.YES;
    for (int i = 0; i < options.plans().size(); i++) {
      String plan = options.plans().get(i);
      if (options.format() == Format.TEXT) {
        context
            .out()
            .print(
                (i == 0 ? "" : "\n")
                    + context.console().ansi().strong(Columns.oneLine(plan) + ":")
                    + "\n");
        context.out().flush();
      }
      Exit exit = checkOneOfMany(judge, plan);
      context.out().flush();
      if (exit == Exit.LIMIT) {
        // Work that was left behind may still be using the judge.
        judge = Judge.of(judge.puzzle(), options.judging(), limits);
      }
      if (exit.code() > worst.code()) {
        worst = exit;
      }
    }
    return worst;
  }

  private Exit checkOneOfMany(Judge judge, String plan) {
    Json.Fields label = json -> json.writeStringField("file", plan);
    try {
      return context.timedItem(timed -> check(judge, plan, label, timed), () -> late(label));
    } catch (InputException e) {
      if (options.format() == Format.JSON) {
        Json.line(
            context.out(), label.and(AnswerJson.refusal("unreadable", ErrorReport.sentence(e))));
      } else {
        context
            .out()
            .print(context.console().ansi().bad("Unreadable:") + " there is no verdict.\n");
        context.out().flush();
        context.console().report(e);
      }
      return Exit.BAD_INPUT;
    }
  }

  private Exit check(Judge judge, String plan, Json.Fields label, Context timed) {
    Attempt attempt = judge.reader().read(context.inputs().read(plan, PlanReader.MAX_MEGABYTES));
    Verdict verdict = judge.checker().check(attempt);
    Exit exit =
        switch (verdict.kind()) {
          case SHORTEST, LONGER, VALID, RIGHTLY_IMPOSSIBLE -> Exit.YES;
          case ILLEGAL, UNFINISHED, WRONGLY_IMPOSSIBLE -> Exit.NO;
          case LIMIT -> limits.explain(requireNonNull(verdict.best().limit()));
        };
    timed.console().settle(exit);
    Integer closest = judge.closest(attempt);
    if (options.format() == Format.JSON) {
      Json.line(timed.out(), label.and(AnswerJson.verdict(verdict, closest)));
    } else {
      VerdictText.print(verdict, closest, timed.console().ansi(), timed.out());
    }
    return exit;
  }

  private Exit late(Json.Fields label) {
    if (options.format() == Format.JSON) {
      Json.line(context.out(), label.and(AnswerJson.unjudged(Limits.TIME)));
    }
    return limits.explain(Limits.TIME);
  }
}
