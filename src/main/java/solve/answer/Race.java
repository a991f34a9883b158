package solve.answer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.puzzle.Undefined;
import solve.search.Result;

/**
 * Lets searches take turns at one task, until one of them has the answer, or the best plan of one
 * meets the bound of another.
 *
 * <p>Each search runs on a thread of its own. When its turn is over, the budget's alarm wakes the
 * next search and waits. Only one thread runs at a time, and turns are measured in work, so the
 * result never depends on the clock or the number of cores. The first search runs on the caller's
 * thread, so a small puzzle starts no thread at all.
 */
final class Race {
  /** Once every exact search has dropped out, the others get this many turns to find a plan. */
  private static final int LAST_TURNS = 25;

  private final Findings findings;
  private final Budget budget;
  private final long turnLength;
  private final Queue<Portfolio.Entry> notStarted;

  /** The searches that have a thread and have not ended. */
  private final List<Runner> runners = new ArrayList<>();

  private final Semaphore allEnded = new Semaphore(0);
  private int exactSearchesLeft;
  private int lastTurnsLeft = LAST_TURNS;
  private boolean over;
  private @Nullable Result result;

  /** What ended the race without an answer, or else why the latest exact search dropped out. */
  private @Nullable Throwable failure;

  // The search that gave the answer or met the last limit, and the states that all of them held.
  String lastToEnd = "";
  long states;

  Race(List<Portfolio.Entry> entries, Findings findings, Budget budget, long turnLength) {
    this.notStarted = new ArrayDeque<>(entries);
    this.findings = findings;
    this.budget = budget;
    this.turnLength = turnLength;
    entries.forEach(entry -> exactSearchesLeft += entry.isExact() ? 1 : 0);
  }

  /** Returns the first result that is solved or exhausted. */
  Result run() {
    Runner first = new Runner(notStarted.remove());
    runners.add(first);
    first.searchAndLeave();
    allEnded.acquireUninterruptibly();
    if (result != null) {
      return result;
    }
    throw Limit.rethrown(failure);
  }

  private void startOthers() {
    while (!over && !notStarted.isEmpty()) {
      Runner runner = new Runner(notStarted.remove());
      Thread thread = new Thread(runner::waitAndSearch, runner.entry.name());
      thread.setDaemon(true);
      thread.start();
      runners.add(runner);
    }
  }

  /** Wakes the search that will have had the least for its share, or the earliest of equals. */
  private void wakeNext() {
    Runner next = runners.get(0);
    for (Runner runner : runners) {
      if (runner.workPerShare() < next.workPerShare()) {
        next = runner;
      }
    }
    next.turn.release();
  }

  /** One search in the race. As a {@code Runnable} it is the alarm that ends the search's turn. */
  private final class Runner implements Runnable {
    private final Portfolio.Entry entry;
    private final Budget ownBudget = budget.share(Budget.UNLIMITED);
    private final Semaphore turn = new Semaphore(0);
    private long workBeforeTurn;
    private int deepest;
    private double charged;

    /** The charge for its last turn, which is also the best guess for its next. */
    private double lastCharge = turnLength;

    Runner(Portfolio.Entry entry) {
      this.entry = entry;
    }

    /** A search with no share waits for the other exact ones, but not for those that seek plans. */
    double workPerShare() {
      if (entry.share() == 0) {
        return runners.stream().anyMatch(Runner::isExactWithShare) ? Double.POSITIVE_INFINITY : -1;
      }
      return (charged + lastCharge) / entry.share();
    }

    private boolean isExactWithShare() {
      return entry.isExact() && entry.share() > 0;
    }

    @Override
    public void run() {
      lastCharge =
          Portfolio.chargeFor(budget.workDone() - workBeforeTurn, deepest, ownBudget.depth());
      deepest = Math.max(deepest, ownBudget.depth());
      charged += lastCharge;
      settle(null);
      over |= exactSearchesLeft == 0 && --lastTurnsLeft == 0;
      startOthers();
      wakeNext();
      turn.acquireUninterruptibly();
      beginTurn();
    }

    private void beginTurn() {
      if (over) {
        throw new CancellationException();
      }
      workBeforeTurn = budget.workDone();
      budget.setAlarm(turnLength, this);
    }

    private void waitAndSearch() {
      turn.acquireUninterruptibly();
      searchAndLeave();
    }

    /** Once the race is over, each paused search is woken in turn, only to be cancelled. */
    private void searchAndLeave() {
      try {
        settle(Limit.guard(this::search, this::dropOut));
      } catch (RuntimeException | Error e) {
        end(e);
        over = true;
      }
      budget.setAlarm(Budget.UNLIMITED, null);
      states += ownBudget.states();
      exactSearchesLeft -= entry.isExact() ? 1 : 0;
      runners.remove(this);
      startOthers();
      if (runners.isEmpty()) {
        allEnded.release();
      } else {
        wakeNext();
      }
    }

    private Result search() {
      beginTurn();
      try {
        return entry.search().run(findings.task, ownBudget);
      } catch (Undefined e) {
        if (entry.isExact()) {
          throw e;
        }
        // This search may have gone where no shortest plan goes.
        return new Result.Declined("an expression has no value");
      }
    }

    /** A search that holds too much drops out, but time and work run out for all of them. */
    private Result dropOut(Limit limit) {
      boolean endsRace = limit == Limit.TIME || limit == Limit.WORK;
      if (endsRace || entry.isExact()) {
        end(new GiveUp(limit));
      }
      over |= endsRace;
      return new Result.Declined(limit.keyword());
    }

    /** Ends the race if this search's result, or all that has been found, answers the task. */
    private void settle(@Nullable Result found) {
      if (found instanceof Result.Declined declined && failure == null) {
        failure = new UnsuitableSearch(entry.name(), declined.reason());
      }
      if (!over || failure instanceof GiveUp) {
        findings.note(ownBudget);
      }
      if (!over) {
        result = findings.settle(found instanceof Result.Declined ? null : found);
        if (result != null) {
          end(null);
          over = true;
        }
      }
    }

    private void end(@Nullable Throwable thrown) {
      if (!over) {
        failure = thrown;
        lastToEnd = entry.name();
      }
    }
  }
}
