package solve.cli;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.search.Budget;

/** Hands out the budgets that the flags allow, shows their progress, and explains their limits. */
final class Meter implements Budget.Progress {
  private static final long SECOND = 1_000_000_000;
  private static final long QUIET_AT_FIRST = SECOND / 2;
  private static final long REFRESH = SECOND / 10;

  private final Console console;
  private final long timeoutNanos;
  private final long began = System.nanoTime();
  private long maxStates;
  private long nextShown = began + QUIET_AT_FIRST;
  private long budgetBegan;
  private String stage = "";
  private @Nullable Budget latest;
  private long earlierStates;

  Meter(Arguments arguments, Console console) {
    this.console = console;
    this.maxStates = arguments.positive(Flag.MAX_STATES, 0, Budget.UNLIMITED);
    this.timeoutNanos = arguments.positive(Flag.TIMEOUT, 9, Budget.UNLIMITED);
  }

  /** Sets the limit on states, unless the flag has. */
  void limitStatesByDefault(long states) {
    maxStates = maxStates == Budget.UNLIMITED ? states : maxStates;
  }

  /** The budget for one question: a puzzle, a cell of a sweep, or a line of a batch. */
  Budget budget() {
    earlierStates += latest == null ? 0 : latest.states();
    budgetBegan = System.nanoTime();
    latest = new Budget(maxStates, timeoutNanos, this);
    return latest;
  }

  /** Says what is being worked on. For a brief search, that is the whole progress line. */
  void setStage(String newStage) {
    stage = newStage;
  }

  @Override
  public void report(int depth, long states) {
    long now = console.showsProgress ? System.nanoTime() : 0;
    if (console.showsProgress && now - nextShown >= 0) {
      nextShown = now + REFRESH;
      long elapsed = now - budgetBegan;
      console.showStatus(
          elapsed < REFRESH && !stage.isEmpty()
              ? stage
              : (stage.isEmpty() ? "" : stage + ": ") + search(depth, states, elapsed));
    }
  }

  private static String search(int depth, long states, long nanos) {
    long rate = (long) ((double) states * SECOND / Math.max(1, nanos));
    return "depth "
        + Decimals.grouped(depth)
        + ", "
        + Decimals.counted(states, "state")
        + ", "
        + Decimals.grouped(rate)
        + " states/s";
  }

  void printStatistics() {
    console.out.flush();
    long states = earlierStates + (latest == null ? 0 : latest.states());
    String search =
        latest == null || latest.method().isEmpty() ? "" : "search: " + latest.method() + "\n";
    console.printError(
        search
            + "states: "
            + states
            + "\nseconds: "
            + BigDecimal.valueOf((System.nanoTime() - began) / 1_000_000, 3)
            + "\n");
  }

  /** Says which limit was met, and how to raise it. */
  Exit explain(String limit) {
    if (limit.equals("memory")) {
      return explainMemory(console);
    }
    if (limit.equals("time")) {
      console.complain(
          "gave up at the time limit of "
              + Decimals.text(BigDecimal.valueOf(timeoutNanos, 9))
              + " s, so the answer is unknown",
          "allow more with --timeout");
    } else {
      console.complain(
          "gave up at the limit of "
              + Decimals.counted(maxStates, "state")
              + ", so the answer is unknown",
          "allow more with --max-states");
    }
    return Exit.LIMIT;
  }

  static Exit explainMemory(Console console) {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    console.complain(
        "ran out of memory at " + Decimals.grouped(megabytes) + " MB, so the answer is unknown",
        "if the machine has more, allow it like this: JAVA_OPTS=-Xmx"
            + (megabytes / 512 + 1)
            + "g solve ...");
    return Exit.LIMIT;
  }
}
