package solve.cli.command;

import java.io.PrintWriter;
import java.util.function.Function;
import java.util.function.Supplier;
import solve.budget.GiveUp;
import solve.cli.console.Console;
import solve.cli.console.Draft;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.limits.Limits;

/** What every command works with. */
public record Context(Console console, Inputs inputs, Limits limits) {
  /** Standard output. */
  public PrintWriter out() {
    return console.out();
  }

  /**
   * Does the work of one question under {@code --timeout}, which covers every stage from reading to
   * writing. The work must print through the context that it is given, which holds the output back
   * until it is flushed, so that half an answer is never taken for a whole one.
   *
   * @throws GiveUp if the time runs out, in which case the work is abandoned
   */
  public <T> T timed(Function<Context, T> work) {
    if (!limits.hasTimeout()) {
      return work.apply(this);
    }
    Draft draft = console.draft();
    Context drafting = writingTo(draft);
    T answer =
        limits.within(
            () -> {
              T result = work.apply(drafting);
              drafting.out().flush();
              return result;
            },
            () -> {
              if (!draft.abandon()) {
                console.discardOutput();
              }
              throw new GiveUp(GiveUp.Limit.TIME);
            });
    draft.commit();
    return answer;
  }

  /**
   * The same, with an ending of its own.
   *
   * @param late ends the run if time is up, and what was written can be added to
   */
  Exit timed(Function<Context, Exit> work, Supplier<Exit> late) {
    if (!limits.hasTimeout()) {
      return work.apply(this);
    }
    Draft draft = console.draft();
    Context drafting = writingTo(draft);
    return limits.within(
        () -> {
          Exit exit = work.apply(drafting);
          console.settle(exit);
          drafting.out().flush();
          return exit;
        },
        () -> {
          console.settle(Exit.LIMIT);
          return draft.abandon() ? late.get() : limits.explain(Limits.TIME);
        });
  }

  /**
   * Answers one of many questions, with a clock of its own. Its output is written whole or not at
   * all, and a slow reader does not count against it.
   */
  <T> T timedItem(Function<Context, T> work, Supplier<T> late) {
    console.keepAnswersWhole();
    try {
      return timed(work);
    } catch (GiveUp e) {
      return late.get();
    }
  }

  private Context writingTo(Draft draft) {
    return new Context(new Console(console, draft), inputs, limits);
  }
}
