package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.cli.console.Console;
import solve.cli.console.ErrorReport;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.cli.limits.Limits;
import solve.puzzle.Puzzle;
import solve.read.batch.BatchLines;
import solve.read.batch.BatchRequest;
import solve.read.plan.PlanReader;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.text.VerdictText;
import solve.search.Overflow;
import solve.solver.Checker;
import solve.solver.Memo;
import solve.solver.Verdict;

/** {@code solve check}: judges one plan, or a batch of them. */
public final class CheckCommand {
  private static final Flag FORMAT = Flag.format(Format.values());
  private static final Flag BATCH =
      Flag.toggle("--batch", "Read JSON Lines of plans, and write a verdict a line.");

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "check",
              List.of("PUZZLE", "[PLAN]"),
              "judge somebody's own plan",
              List.of(FORMAT, BATCH),
              PuzzleFlags.ALL,
              Limits.FLAGS),
          (arguments, context) -> new CheckCommand(Options.of(arguments), context).run());

  /** The room for the puzzles that a batch remembers, counted in travellers. */
  private static final int BATCH_ROOM = 200_000;

  private static final int ROOM_FOR_A_PUZZLE = 30;

  /** What is kept of a puzzle from line to line. */
  private record Judge(PlanReader reader, Checker checker, int size) {}

  private enum Format {
    TEXT,
    JSON
  }

  private record Options(
      String puzzle, String plan, List<Change> changes, Format format, boolean batch) {
    static Options of(Arguments arguments) {
      Format format = arguments.choice(FORMAT, Format.values());
      if (arguments.operand(0).equals("-") && arguments.operand(1).equals("-")) {
        throw new InputException(
            "the puzzle and the plan cannot both come from standard input",
            "put one of them in a file");
      }
      if (arguments.has(BATCH) && arguments.has(FORMAT) && format != Format.JSON) {
        throw new InputException("--batch always writes JSON", "leave --format out");
      }
      return new Options(
          arguments.operand(0),
          arguments.operand(1),
          PuzzleFlags.changes(arguments),
          format,
          arguments.has(BATCH));
    }
  }

  private final Options options;
  private final Inputs inputs;
  private final Limits limits;
  private final Console console;
  private final PuzzleFile file;
  private final Memo<List<String>, Judge> judges = new Memo<>(BATCH_ROOM, Judge::size);

  private CheckCommand(Options options, Context context) {
    this.options = options;
    this.inputs = context.inputs();
    this.limits = context.limits();
    this.console = context.console();
    this.file = inputs.puzzle(options.puzzle());
  }

  private Exit run() {
    Judge judge = judge(List.of());
    if (options.batch()) {
      return batch();
    }
    Verdict verdict =
        judge
            .checker()
            .check(judge.reader().read(inputs.read(options.plan(), PlanReader.MOST_MEGABYTES)));
    if (options.format() == Format.JSON) {
      AnswerJson.verdict(verdict, console.out());
    } else {
      VerdictText.print(verdict, console.ansi(), console.out());
    }
    return switch (verdict.kind()) {
      case SHORTEST, LONGER, VALID, RIGHTLY_IMPOSSIBLE -> Exit.YES;
      case ILLEGAL, UNFINISHED, WRONGLY_IMPOSSIBLE -> Exit.NO;
      case LIMIT -> limits.explain(requireNonNull(verdict.best().limit()));
    };
  }

  /** The judge for the puzzle with the flags and then a line's own settings applied. */
  private Judge judge(List<Change> settings) {
    List<String> key = new ArrayList<>();
    for (Change change : settings) {
      key.add(change.origin() + " " + change.value());
    }
    return judges.get(
        key,
        () -> {
          List<Change> changes = new ArrayList<>(options.changes());
          changes.addAll(settings);
          Puzzle puzzle = file.puzzle(changes);
          return new Judge(
              new PlanReader(puzzle),
              new Checker(puzzle, () -> limits.solver(limits.budget())),
              ROOM_FOR_A_PUZZLE + puzzle.cast().size() + puzzle.rules().size());
        });
  }

  private Exit batch() {
    Exit exit = Exit.YES;
    try (InputStream input = inputs.open(options.plan())) {
      BatchLines lines = new BatchLines(input);
      for (BatchRequest request = lines.next(); request != null; request = lines.next()) {
        limits.setStage("line " + request.line());
        String problem = request.problem() != null ? request.problem() : grade(request);
        if (problem != null) {
          AnswerJson.batchRefusal(
              request.id(), request.line(), "bad-request", problem, console.out());
          exit = Exit.BAD_INPUT;
        }
        // A program that waits for each verdict before it sends the next line must get it.
        console.out().flush();
      }
    } catch (IOException e) {
      throw Inputs.unreadable(options.plan(), e);
    }
    return exit;
  }

  /** Writes the verdict on a line, unless its settings are wrong, which it then says. */
  private @Nullable String grade(BatchRequest request) {
    Judge judge;
    try {
      judge = judge(request.changes());
    } catch (InputException e) {
      return ErrorReport.sentence(e);
    }
    try {
      AnswerJson.batchVerdict(
          request.id(),
          request.line(),
          judge.checker().check(request.attempt(judge.reader())),
          console.out());
    } catch (InputException e) {
      AnswerJson.batchRefusal(
          request.id(), request.line(), "unreadable", ErrorReport.sentence(e), console.out());
    } catch (Overflow e) {
      return String.valueOf(e.getMessage());
    }
    return null;
  }
}
