package solve.cli.command;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.referee.Trace;

/** Turns the limit flags into budgets, shows progress, and explains a limit that was reached. */
public final class Limits implements Budget.Progress {
  /**
   * A search checks the clock itself, and can often still report something, such as that a plan is
   * valid. It gets this much extra time to do so before it is abandoned.
   */
  private static final long GRACE_NANOS = 400_000_000;

  private static final long SECOND = 1_000_000_000;
  private static final long FIRST_STATUS_NANOS = SECOND / 2;
  private static final long STATUS_INTERVAL_NANOS = SECOND / 10;
  private static final long SLOW_SEARCH_NANOS = 10 * SECOND;

  private static final String AUTOMATIC = "auto";

  private static final Flag MAX_STATES = Flag.valued("--max-states", "N");
  private static final Flag TIMEOUT = Flag.valued("--timeout", "SECONDS");
  public static final Flag SEARCH = Flag.oneOf("--search", "NAME", searches());
  private static final Flag STATS = Flag.toggle("--stats");

  /** The flags of every command that searches. */
  public static final List<Flag> FLAGS = List.of(MAX_STATES, TIMEOUT, SEARCH, STATS);

  private final Console console;
  private final long timeoutNanos;
  private final Arguments arguments;
  private final long began = System.nanoTime();
  private final Portfolio portfolio;
  private long maxStates;
  private String stage = "";

  private long searchBegan;
  private long nextStatus = began + FIRST_STATUS_NANOS;
  private boolean hasNotedSlowSearch;

  /** When the current question's clock started, or null if each search has a clock of its own. */
  private volatile @Nullable Long questionBegan;

  public Limits(Arguments arguments, Console console) {
    this.console = console;
    this.maxStates = arguments.positive(MAX_STATES, 0, Budget.UNLIMITED);
    this.arguments = arguments;
    this.timeoutNanos = arguments.positive(TIMEOUT, 9, Budget.UNLIMITED);
    String search = arguments.choice(SEARCH);
    this.portfolio = search.equals(AUTOMATIC) ? Portfolio.automatic() : Portfolio.only(search);
  }

  private static List<String> searches() {
    List<String> searches = new ArrayList<>(List.of(AUTOMATIC));
    searches.addAll(Portfolio.keywords());
    return List.copyOf(searches);
  }

  public boolean hasTimeout() {
    return timeoutNanos < Budget.UNLIMITED - GRACE_NANOS;
  }

  /** Starts the clock for a question, and returns the nanoseconds until it must be abandoned. */
  public long startClock() {
    questionBegan = System.nanoTime();
    return timeoutNanos + GRACE_NANOS;
  }

  /** Sets the limit on states, unless {@code --max-states} was given. */
  public void limitStatesByDefault(long states) {
    if (!arguments.has(MAX_STATES)) {
      maxStates = states;
    }
  }

  /** The budget for one question: a puzzle, a cell of a sweep, or a line of a batch. */
  public Budget budget() {
    if (Thread.currentThread().isInterrupted()) {
      // This work was abandoned, so it must not start a search on the next question's clock.
      throw new GiveUp(Limit.TIME);
    }
    searchBegan = System.nanoTime();
    Long since = questionBegan;
    long spent = since == null ? 0 : System.nanoTime() - since;
    return new Budget(maxStates, timeoutNanos - spent, this);
  }

  /** A solver with a new budget. */
  public Solver solver() {
    return solver(budget());
  }

  /** A solver whose states count in the statistics. */
  public Solver solver(Budget budget) {
    return new Solver(budget, portfolio);
  }

  /** Names the part of a long run that is being worked on, such as "line 7", for the status. */
  public void setStage(String stage) {
    this.stage = stage;
  }

  /** Updates the status line on a terminal. Elsewhere, it reports the first slow search, once. */
  @Override
  public void report(int depth, long states) {
    long now = System.nanoTime();
    if (console.showsProgress()) {
      if (now - nextStatus >= 0) {
        nextStatus = now + STATUS_INTERVAL_NANOS;
        console.showStatus(status(depth, states, now - searchBegan));
      }
    } else if (!hasNotedSlowSearch && now - searchBegan >= SLOW_SEARCH_NANOS) {
      hasNotedSlowSearch = true;
      String stop =
          hasTimeout() ? "will stop it at " + timeoutText() : "SECONDS stops it after that long";
      console.note("still searching after 10 s; --timeout " + stop + ", with the best plan so far");
    }
  }

  /** What the running search would give if it were stopped now, or null if none is running. */
  public Outcome.@Nullable GaveUp soFar(Limit limit) {
    return portfolio.soFar(limit);
  }

  private String bounds() {
    Outcome.GaveUp known = soFar(Limit.TIME);
    if (known == null) {
      return "";
    }
    Trace best = known.best();
    Objective objective = known.puzzle().scoring().objective();
    String plan = best == null ? "" : "best " + Decimals.text(objective.of(best.score())) + ", ";
    return "at least " + Decimals.text(known.atLeast()) + ", " + plan;
  }

  private String status(int depth, long states, long nanos) {
    if (!stage.isEmpty() && nanos < STATUS_INTERVAL_NANOS) {
      return stage;
    }
    long rate = (long) ((double) states * SECOND / Math.max(1, nanos));
    String start = (stage.isEmpty() ? "" : stage + ": ") + bounds();
    String held = "depth " + Decimals.grouped(depth) + ", " + Decimals.counted(states, "state");
    return start + held + ", " + Decimals.grouped(rate) + " states/s";
  }

  private String timeoutText() {
    return Decimals.text(BigDecimal.valueOf(timeoutNanos, 9)) + " s";
  }

  /** Prints the figures for {@code --stats}, if that flag was given. */
  public void printStatistics() {
    if (!arguments.has(STATS)) {
      return;
    }
    console.out().flush();
    String search = portfolio.answered().isEmpty() ? "" : "search: " + portfolio.answered() + "\n";
    BigDecimal seconds = BigDecimal.valueOf((System.nanoTime() - began) / 1_000_000, 3);
    console.printError(search + "states: " + portfolio.states() + "\nseconds: " + seconds + "\n");
  }

  /** Says which limit was reached, and how to raise it. */
  public Exit explain(Limit limit) {
    console.settle(Exit.LIMIT);
    if (limit == Limit.MEMORY) {
      return explainMemory();
    }
    boolean isTime = limit == Limit.TIME;
    String reached =
        isTime
            ? "time limit of " + timeoutText()
            : "limit of " + Decimals.counted(maxStates, "state");
    console.complain(
        "gave up at the " + reached + ", so the answer is unknown",
        "allow more with " + (isTime ? TIMEOUT : MAX_STATES).name());
    return Exit.LIMIT;
  }

  private Exit explainMemory() {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    String option = "JAVA_OPTS=-Xmx" + (megabytes / 512 + 1) + "g";
    console.complain(
        "ran out of memory at " + Decimals.grouped(megabytes) + " MB, so the answer is unknown",
        "if the machine has more, allow it like this: " + option + " solve ...");
    return Exit.LIMIT;
  }
}
