package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.Verdict;
import solve.budget.Limit;
import solve.cli.console.ErrorReport;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Attempt;
import solve.puzzle.Memo;
import solve.puzzle.Puzzle;
import solve.read.batch.BatchLines;
import solve.read.batch.BatchRequest;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.source.Spelling;
import solve.render.data.AnswerJson;
import solve.render.data.Json;
import solve.render.data.VerdictJson;

/** Answers JSON Lines, each as soon as it is read, for {@code batch} and {@code check --batch}. */
public final class BatchCommand {
  public static final Command COMMAND =
      new Command(
          Syntax.of("batch [FILE]", "solve or judge a puzzle on each line of JSON")
              .with(Grader.FLAGS, PuzzleFlags.ALL, Limits.FLAGS),
          (arguments, context) ->
              new BatchCommand(null, arguments, context).run(arguments.operand(0)));

  /** The size of the cache of puzzles, in a unit of about the memory that one traveller takes. */
  private static final int CACHE_SIZE = 200_000;

  private static final int SIZE_OF_A_PUZZLE = 30;
  private static final int CHARACTERS_PER_UNIT = 10;

  /** A line's puzzle, or null for that of the whole batch, with the line's own settings. */
  private record Variant(
      BatchRequest.@Nullable PuzzleRef puzzle, List<Change> settings, boolean hasPlan) {}

  /** What the cache holds for a variant, and its size. */
  private record Cached(Grader grader, Question question, int size) {}

  private final @Nullable PuzzleFile common;
  private final List<Change> changes;
  private final Grader.Options options;
  private final Context context;
  private final Set<String> otherBuiltIns = new HashSet<>();
  private Memo<Variant, Cached> cache = new Memo<>(CACHE_SIZE, Cached::size);

  /** Takes the puzzle of every line, or null if each names its own and may lack a plan. */
  BatchCommand(@Nullable PuzzleFile common, Arguments arguments, Context context) {
    this.common = common;
    this.changes = PuzzleFlags.changes(arguments);
    this.options = Grader.Options.of(arguments);
    this.context = context;
    if (common != null) {
      otherBuiltIns.addAll(Inputs.builtIns());
      otherBuiltIns.remove(common.name().replaceFirst("\\.(ya?ml|json)$", ""));
    }
  }

  Exit run(String file) {
    context.console().keepAnswersWhole();
    Exit exit = Exit.YES;
    try (InputStream input = context.inputs().open(file)) {
      BatchLines lines = new BatchLines(input);
      for (BatchRequest request = lines.next(); request != null; request = lines.next()) {
        context.limits().setStage("line " + request.line());
        if (!serve(request)) {
          exit = Exit.BAD_INPUT;
          context.console().settle(exit);
        }
        // A program that waits for each answer before it sends the next line must get it.
        context.out().flush();
      }
    } catch (IOException e) {
      throw Inputs.unreadable(file, e);
    }
    return exit;
  }

  /** Writes the answer to a line, and returns whether the request was valid. */
  private boolean serve(BatchRequest request) {
    Json label = new Json().put("id", new Json.Raw(request.id())).put("line", request.line());

    Memo<Variant, Cached> memo = cache;
    try {
      return Limit.guard(
          () -> context.timed(timed -> print(timed, label.and(answer(request, memo)))),
          limit -> print(context, label.and(giveUp(request, limit))));
    } catch (RuntimeException e) {
      String reason = ErrorReport.sentence(ErrorReport.causeOf(e));
      label.and(VerdictJson.refusal("bad-request", reason)).print(context.out());
      return false;
    }
  }

  private static boolean print(Context to, Json answer) {
    answer.print(to.out());
    return true;
  }

  private Json giveUp(BatchRequest request, Limit limit) {
    // The work that was abandoned may still be using the cache.
    cache = new Memo<>(CACHE_SIZE, Cached::size);
    return request.hasPlan() ? VerdictJson.unjudged(limit) : AnswerJson.limit(limit);
  }

  private Json answer(BatchRequest request, Memo<Variant, Cached> memo) {
    List<Change> settings = request.changes();
    if (common != null) {
      request.requireOnlyPlan(otherBuiltIns);
    }
    Variant variant =
        new Variant(common == null ? request.puzzle() : null, settings, request.hasPlan());
    Cached cached = memo.get(variant, () -> prepare(variant));
    Grader grader = cached.grader();
    Puzzle puzzle = grader.checker().puzzle();
    request.checkAgainst(puzzle);
    if (request.hasPlan()) {
      return verdict(request, grader);
    }
    Question question = cached.question();
    return AnswerJson.outcome(context.limits().solver().answer(puzzle, question), question, false);
  }

  private static Json verdict(BatchRequest request, Grader grader) {
    Attempt attempt;
    try {
      attempt = request.attempt(grader.reader());
    } catch (InputException e) {
      return VerdictJson.refusal("unreadable", ErrorReport.sentence(e));
    }
    Verdict verdict = grader.checker().check(attempt);
    return VerdictJson.of(verdict, grader.closest(verdict));
  }

  private Cached prepare(Variant variant) {
    BatchRequest.PuzzleRef own = variant.puzzle();
    PuzzleFile file = own == null ? requireNonNull(common) : file(own);
    List<Change> settings = PuzzleFlags.withRowersToChoose(variant.settings(), () -> file);
    Puzzle puzzle = afterFlags(file, PuzzleFlags.withLeastAsZero(settings));
    Question question = new Question(Question.Detail.PLAN, false, PuzzleFlags.least(settings));
    if (variant.hasPlan() && question.least() != null) {
      puzzle = withoutLeast(context.limits().solver().answer(puzzle, question));
    }
    int characters = (own == null ? 0 : own.text().length()) + settings.toString().length();
    int size = SIZE_OF_A_PUZZLE + puzzle.cast().size() + puzzle.rules().size();
    Grader grader = Grader.of(puzzle, options, context.limits());
    return new Cached(grader, question, size + characters / CHARACTERS_PER_UNIT);
  }

  /** Where capacity and seats are the same thing, a line's limit replaces that of a flag. */
  private Puzzle afterFlags(PuzzleFile file, List<Change> settings) {
    List<Change> all = new ArrayList<>(changes);
    settings.stream().filter(change -> !change.isLimit()).forEach(all::add);
    List<Change> limits = settings.stream().filter(Change::isLimit).toList();
    if (!limits.isEmpty() && changes.stream().anyMatch(Change::isLimit)) {
      Puzzle before = file.puzzle(all);
      boolean hasOneLimit = before.boat().capacity() == null || before.boat().seats() == null;
      if (hasOneLimit && before.weighsByHeads()) {
        all.removeIf(Change::isLimit);
      }
    }
    all.addAll(limits);
    return file.puzzle(all);
  }

  /** A sweep's row still says "min" if no value works. Its plan is judged with the limit lifted. */
  private static Puzzle withoutLeast(Outcome outcome) {
    if (outcome.orGiveUp() instanceof Outcome.Solved) {
      throw new InputException(
          "a plan is judged on one puzzle, so no setting can be 'min'",
          "send the line without its plan, and use the value in the answer");
    }
    return outcome.puzzle();
  }

  /** A name is never a path, since the lines are data from elsewhere. */
  private static PuzzleFile file(BatchRequest.PuzzleRef puzzle) {
    if (puzzle.isDefinition()) {
      if (puzzle.text().length() > PuzzleFile.MAX_MEGABYTES << 20) {
        throw new InputException(
            "the puzzle is larger than the limit of " + PuzzleFile.MAX_MEGABYTES + " MB",
            "shorten it");
      }
      return new PuzzleFile(Source.file("puzzle", puzzle.text()), "Puzzle");
    }
    Source builtIn = Inputs.builtIn(puzzle.text());
    if (builtIn == null) {
      String nearest = Spelling.nearest(puzzle.text(), Inputs.builtIns());
      throw new InputException(
          "there is no built-in puzzle named " + InputException.quote(puzzle.text()),
          (nearest == null ? "" : "did you mean '" + nearest + "'? ")
              + "a line cannot name a file, so give any other puzzle as an object");
    }
    return new PuzzleFile(builtIn, puzzle.text());
  }
}
