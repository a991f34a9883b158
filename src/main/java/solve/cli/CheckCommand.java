package solve.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
import solve.solver.Solver;
import solve.solver.Verdict;

/** {@code solve check}: judges one plan, or a batch of them. */
final class CheckCommand {
  /** The room for the puzzles that a batch remembers, counted in travellers. */
  private static final int BATCH_ROOM = 200_000;

  private static final int ROOM_FOR_A_PUZZLE = 30;

  /** What is kept of a puzzle from line to line. */
  private record Judge(PlanReader reader, Checker checker, int size) {}

  private final Arguments arguments;
  private final Meter meter;
  private final Console console;
  private final String format;
  private final PuzzleFile file;
  private final Memo<List<String>, Judge> judges = new Memo<>(BATCH_ROOM, Judge::size);

  CheckCommand(Arguments arguments, Meter meter, Console console) {
    this.arguments = arguments;
    this.meter = meter;
    this.console = console;
    this.format = arguments.format();
    if (arguments.operand(0).equals("-") && arguments.operand(1).equals("-")) {
      throw new InputException(
          "the puzzle and the plan cannot both come from standard input",
          "put one of them in a file");
    }
    if (arguments.has(Flag.BATCH) && arguments.has(Flag.FORMAT) && !format.equals("json")) {
      throw new InputException("--batch always writes JSON", "leave --format out");
    }
    this.file = Library.puzzle(arguments.operand(0), console);
  }

  Exit run() {
    Judge judge = judge(List.of());
    if (arguments.has(Flag.BATCH)) {
      return batch();
    }
    Verdict verdict =
        judge
            .checker()
            .check(
                judge
                    .reader()
                    .read(Library.read(arguments.operand(1), PlanReader.MOST_MEGABYTES, console)));
    if (format.equals("json")) {
      AnswerJson.verdict(verdict, console.out);
    } else {
      VerdictText.print(verdict, console.ansi, console.out);
    }
    return switch (verdict.kind()) {
      case SHORTEST, LONGER, VALID, RIGHTLY_IMPOSSIBLE -> Exit.YES;
      case ILLEGAL, UNFINISHED, WRONGLY_IMPOSSIBLE -> Exit.NO;
      case LIMIT -> meter.explain(requireNonNull(verdict.best().limit()));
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
          List<Change> changes = arguments.changes();
          changes.addAll(settings);
          Puzzle puzzle = file.puzzle(changes);
          return new Judge(
              new PlanReader(puzzle),
              new Checker(puzzle, () -> new Solver(meter.budget())),
              ROOM_FOR_A_PUZZLE + puzzle.cast().size() + puzzle.rules().size());
        });
  }

  private Exit batch() {
    Exit exit = Exit.YES;
    try (InputStream input = Library.open(arguments.operand(1), console)) {
      BatchLines lines = new BatchLines(input);
      for (BatchRequest request = lines.next(); request != null; request = lines.next()) {
        meter.setStage("line " + request.line());
        String problem = request.problem() != null ? request.problem() : grade(request);
        if (problem != null) {
          AnswerJson.batchRefusal(
              request.id(), request.line(), "bad-request", problem, console.out);
          exit = Exit.BAD_INPUT;
        }
        // A program that waits for each verdict before it sends the next line must get it.
        console.out.flush();
      }
    } catch (IOException e) {
      throw Library.unreadable(arguments.operand(1), e);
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
          console.out);
    } catch (InputException e) {
      AnswerJson.batchRefusal(
          request.id(), request.line(), "unreadable", ErrorReport.sentence(e), console.out);
    } catch (Overflow e) {
      return String.valueOf(e.getMessage());
    }
    return null;
  }
}
