package solve.cli.command;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.answer.Question.Least;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.cli.console.Console;
import solve.cli.console.Draft;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.PuzzleFlags;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;

/** What every command works with: the streams, the input files and the limits. */
public record Context(Console console, Inputs inputs, Limits limits) {
  /** Standard output. */
  public PrintWriter out() {
    return console.out();
  }

  /** Reads the command's puzzle, and applies the flags that change it. */
  public Puzzle puzzle(Arguments arguments) {
    List<Change> changes = PuzzleFlags.changes(arguments);
    return inputs.puzzle(arguments.operand(0)).puzzle(changes);
  }

  /** A puzzle, and what the flags ask to make as small as possible in it, if anything. */
  public record Asked(Puzzle puzzle, @Nullable Least least) {}

  /** Reads the puzzle of a command whose flags may be {@code min}. */
  public Asked ask(Arguments arguments) {
    List<Change> typed = PuzzleFlags.changes(arguments);
    PuzzleFile file = inputs.puzzle(arguments.operand(0));
    List<Change> changes = PuzzleFlags.withRowersToChoose(typed, () -> file);
    return new Asked(file.puzzle(changes), PuzzleFlags.least(changes));
  }

  /**
   * Does the work of one question under {@code --timeout}, which covers every stage from reading to
   * writing. The work runs on another thread, so that it can be abandoned whatever it is doing. It
   * must print through the context that it is given, whose output is a {@link Draft}.
   *
   * @throws GiveUp if the time runs out
   */
  public <T> T timed(Function<Context, T> work) {
    if (!limits.hasTimeout()) {
      return work.apply(this);
    }
    Draft draft = console.draft();
    Context drafting = new Context(new Console(console, draft), inputs, limits);
    long nanos = limits.startClock();
    Future<T> future =
        Workers.POOL.submit(
            () -> {
              T result = work.apply(drafting);
              drafting.out().flush();
              return result;
            });
    try {
      T result = future.get(nanos, TimeUnit.NANOSECONDS);
      draft.commit();
      return result;
    } catch (TimeoutException | InterruptedException e) {
      // The worker ends at its next search or write, or with the process.
      future.cancel(true);
      draft.abandon();
      throw new GiveUp(Limit.TIME);
    } catch (ExecutionException e) {
      throw Limit.rethrown(e.getCause());
    }
  }

  /** The threads for timed work. A run without {@code --timeout} never loads this class. */
  private static final class Workers {
    static final ExecutorService POOL =
        Executors.newCachedThreadPool(
            work -> {
              Thread worker = new Thread(work, "timed work");
              worker.setDaemon(true);
              return worker;
            });
  }
}
