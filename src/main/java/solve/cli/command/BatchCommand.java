package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.answer.Question;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.cli.console.ErrorReport;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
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
          Syntax.of(
              "batch",
              List.of("[FILE]"),
              "solve or judge a puzzle on each line of JSON",
              Judge.FLAGS,
              PuzzleFlags.ALL,
              Limits.FLAGS),
          (arguments, context) ->
              new BatchCommand(
                      null, PuzzleFlags.changes(arguments), Judge.Options.of(arguments), context)
                  .run(arguments.operand(0)));

  /** The size of the cache of puzzles, in a unit of about the memory that one traveller takes. */
  private static final int CACHE_SIZE = 200_000;

  private static final int SIZE_OF_A_PUZZLE = 30;
  private static final int CHARACTERS_PER_UNIT = 10;

  /** A line's puzzle, or null for that of the whole batch, with the line's own settings. */
  private record Variant(BatchRequest.@Nullable PuzzleRef puzzle, List<Change> settings) {}

  /** What the cache holds for a variant, and its size. */
  private record Cached(Judge judge, long size) {}

  private final @Nullable PuzzleFile common;
  private final List<Change> changes;
  private final Judge.Options options;
  private final Context context;
  private final Set<String> otherBuiltIns = new HashSet<>();
  private Memo<Variant, Cached> cache = new Memo<>(CACHE_SIZE, Cached::size);

  /**
   * Prepares a batch.
   *
   * @param common the puzzle of every line, or null if each names its own and may lack a plan
   * @param changes those of the flags, which come before a line's own
   */
  BatchCommand(
      @Nullable PuzzleFile common, List<Change> changes, Judge.Options options, Context context) {
    this.common = common;
    this.changes = changes;
    this.options = options;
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
    Json.Fields label = VerdictJson.batchLine(request.id(), request.line());
    try {
      answerWithinLimits(request, label);
      return true;
    } catch (RuntimeException e) {
      String reason = ErrorReport.sentence(BadInput.of(e));
      Json.line(context.out(), label.and(VerdictJson.refusal("bad-request", reason)));
      return false;
    }
  }

  private void answerWithinLimits(BatchRequest request, Json.Fields label) {
    Memo<Variant, Cached> memo = cache;
    try {
      context.timed(
          timed -> {
            Json.line(timed.out(), label.and(answer(request, memo)));
            return Exit.YES;
          });
    } catch (GiveUp | OutOfMemoryError e) {
      // The work that was abandoned may still be using the cache.
      cache = new Memo<>(CACHE_SIZE, Cached::size);
      String limit = (e instanceof GiveUp ? Limit.TIME : Limit.MEMORY).keyword();
      Json.Fields answer =
          request.hasPlan() ? VerdictJson.unjudged(limit) : AnswerJson.limit(limit);
      Json.line(context.out(), label.and(answer));
    }
  }

  private Json.Fields answer(BatchRequest request, Memo<Variant, Cached> memo) {
    List<Change> settings = request.changes();
    if (common != null) {
      request.refuseOwnPuzzle(otherBuiltIns);
    }
    if (request.hasPlan()) {
      return verdict(request, judge(request, settings, memo));
    }
    if (common != null) {
      throw BatchRequest.needsPlan();
    }
    Question question = new Question(Question.Detail.PLAN, false, PuzzleFlags.least(settings));
    Puzzle puzzle = judge(request, PuzzleFlags.withLeastAsZero(settings), memo).puzzle();
    Limits limits = context.limits();
    return AnswerJson.outcome(limits.solver().answer(puzzle, question), question, false);
  }

  private static Json.Fields verdict(BatchRequest request, Judge judge) {
    Attempt attempt;
    try {
      attempt = request.attempt(judge.reader());
    } catch (InputException e) {
      return VerdictJson.refusal("unreadable", ErrorReport.sentence(e));
    }
    return VerdictJson.verdict(judge.checker().check(attempt), judge.closest(attempt));
  }

  private Judge judge(BatchRequest request, List<Change> settings, Memo<Variant, Cached> memo) {
    Variant variant = new Variant(common == null ? request.puzzle() : null, settings);
    Judge judge = memo.get(variant, () -> prepare(variant)).judge();
    request.checkAgainst(judge.puzzle());
    return judge;
  }

  private Cached prepare(Variant variant) {
    List<Change> all = new ArrayList<>(changes);
    all.addAll(variant.settings());
    BatchRequest.PuzzleRef own = variant.puzzle();
    Puzzle puzzle = (own == null ? requireNonNull(common) : file(own)).puzzle(all);
    long characters = own == null ? 0 : own.text().length();
    for (Change setting : variant.settings()) {
      characters += setting.value().length();
    }
    return new Cached(
        Judge.of(puzzle, options, context.limits()),
        SIZE_OF_A_PUZZLE
            + puzzle.cast().size()
            + puzzle.rules().size()
            + characters / CHARACTERS_PER_UNIT);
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
