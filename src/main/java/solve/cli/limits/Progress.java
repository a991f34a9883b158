package solve.cli.limits;

import java.util.concurrent.CancellationException;
import solve.budget.Budget;
import solve.cli.console.Console;
import solve.puzzle.Decimals;

/** The line on a terminal that shows how far a long run has come. */
final class Progress implements Budget.Progress {
  private static final long SECOND = 1_000_000_000;
  private static final long QUIET_AT_FIRST = SECOND / 2;
  private static final long REFRESH = SECOND / 10;

  private final Console console;
  private long nextShown = System.nanoTime() + QUIET_AT_FIRST;
  private long questionBegan;
  private String stage = "";

  Progress(Console console) {
    this.console = console;
  }

  void beginQuestion() {
    questionBegan = System.nanoTime();
  }

  void setStage(String newStage) {
    stage = newStage;
  }

  @Override
  public void report(int depth, long states) {
    if (Thread.currentThread().isInterrupted()) {
      // The watchdog has left this search behind.
      throw new CancellationException();
    }
    if (!console.showsProgress()) {
      return;
    }
    long now = System.nanoTime();
    if (now - nextShown >= 0) {
      nextShown = now + REFRESH;
      console.showStatus(line(depth, states, now - questionBegan));
    }
  }

  private String line(int depth, long states, long nanos) {
    long rate = (long) ((double) states * SECOND / Math.max(1, nanos));
    String search =
        "depth "
            + Decimals.grouped(depth)
            + ", "
            + Decimals.counted(states, "state")
            + ", "
            + Decimals.grouped(rate)
            + " states/s";
    if (stage.isEmpty()) {
      return search;
    }
    return nanos < REFRESH ? stage : stage + ": " + search;
  }
}
