package solve.cli.limits;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.answer.Portfolio;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.puzzle.Decimals;

/** Hands out the budgets that the flags allow, and explains their limits. */
public final class Limits {
  public static final String TIME = "time";
  public static final String MEMORY = "memory";

  /**
   * A search looks at the clock itself, and can often still say something, such as that a plan is
   * valid. The watchdog leaves it this long to do so.
   */
  private static final long GRACE_NANOS = 400_000_000;

  private static final String AUTOMATIC = "auto";

  private static final Flag MAX_STATES =
      Flag.valued(
          "--max-states", "N", "Give up, with exit code 3, when a search holds this many states.");
  private static final Flag TIMEOUT =
      Flag.valued("--timeout", "SECONDS", "Give up, with exit code 3, after this long.");
  public static final Flag SEARCH = Flag.oneOf("--search", "NAME", "Force a search.", searches());
  private static final Flag STATS = Flag.toggle("--stats", "Report the effort on standard error.");

  /** The flags of every command that searches. */
  public static final List<Flag> FLAGS = List.of(MAX_STATES, TIMEOUT, SEARCH, STATS);

  private final Console console;
  private final Progress progress;
  private final long timeoutNanos;
  private final boolean limitsStates;
  private final boolean showsStatistics;
  private final long began = System.nanoTime();
  private final Portfolio portfolio;
  private long maxStates;

  /** When the clock of the current question began, while one is being timed. */
  private volatile @Nullable Long questionBegan;

  public Limits(Arguments arguments, Console console) {
    this.console = console;
    this.progress = new Progress(console);
    this.maxStates = arguments.positive(MAX_STATES, 0, Budget.UNLIMITED);
    this.limitsStates = arguments.has(MAX_STATES);
    this.timeoutNanos = arguments.positive(TIMEOUT, 9, Budget.UNLIMITED);
    this.showsStatistics = arguments.has(STATS);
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

  /** Does one question's work within the time limit, or else abandons it and asks {@code late}. */
  public <T> T within(Supplier<T> work, Supplier<T> late) {
    if (!hasTimeout()) {
      return work.get();
    }
    questionBegan = System.nanoTime();
    try {
      return Watchdog.run(timeoutNanos + GRACE_NANOS, work, late);
    } finally {
      questionBegan = null;
    }
  }

  /** The same for work that the whole run needs, so that there is no going on without it. */
  public <T> T withinOrGiveUp(Supplier<T> work) {
    return within(
        work,
        () -> {
          throw new GiveUp(GiveUp.Limit.TIME);
        });
  }

  /** Sets the limit on states, unless the flag has. */
  public void limitStatesByDefault(long states) {
    if (!limitsStates) {
      maxStates = states;
    }
  }

  /** The budget for one question: a puzzle, a cell of a sweep, or a line of a batch. */
  public Budget budget() {

    progress.beginQuestion();
    Long since = questionBegan;
    long spent = since == null ? 0 : System.nanoTime() - since;
    return new Budget(maxStates, timeoutNanos - spent, progress);
  }

  /** A solver with a new budget. */
  public Solver solver() {
    return solver(budget());
  }

  /** A solver whose effort counts in the statistics. */
  public Solver solver(Budget budget) {
    return new Solver(budget, portfolio);
  }

  /** Says what is being worked on. For a brief search, that is the whole progress line. */
  public void setStage(String stage) {
    progress.setStage(stage);
  }

  /** Reports the effort, if that was asked for. */
  public void printStatistics() {
    if (!showsStatistics) {
      return;
    }
    console.out().flush();

    String search = portfolio.answered().isEmpty() ? "" : "search: " + portfolio.answered() + "\n";
    console.printError(
        search
            + "states: "
            + portfolio.states()
            + "\nseconds: "
            + BigDecimal.valueOf((System.nanoTime() - began) / 1_000_000, 3)
            + "\n");
  }

  /** Says which limit was met, and how to raise it. */
  public Exit explain(GiveUp.Limit limit) {
    return explain(Flag.keyword(limit));
  }

  /** The same, for a limit that is named by its keyword. */
  public Exit explain(String limit) {
    console.settle(Exit.LIMIT);
    if (limit.equals(MEMORY)) {
      return explainMemory(console);
    }
    if (limit.equals(TIME)) {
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

  public static Exit explainMemory(Console console) {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    console.complain(
        "ran out of memory at " + Decimals.grouped(megabytes) + " MB, so the answer is unknown",
        "if the machine has more, allow it like this: JAVA_OPTS=-Xmx"
            + (megabytes / 512 + 1)
            + "g solve ...");
    return Exit.LIMIT;
  }
}
