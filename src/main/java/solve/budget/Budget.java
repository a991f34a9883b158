package solve.budget;

import org.jspecify.annotations.Nullable;

/**
 * The limits on one question. The limit on states applies to each search, and the clock runs for
 * all of them together.
 *
 * <p>A search also counts its <em>work</em>, in units of about one candidate crossing, or 100
 * million to a second. Unlike time, work runs out at the same point on every machine.
 */
public final class Budget {
  public static final long UNLIMITED = Long.MAX_VALUE;

  /** The work between two readings of the clock. */
  private static final long POLL_INTERVAL = 1 << 14;

  /** A state may always have this many candidate loads, however low the limit on states is. */
  private static final long ALWAYS_ALLOWED_LOADS = 1 << 20;

  /** Is told, many times a second, how far a search has come. */
  public interface Progress {
    void report(int depth, long states);
  }

  /** What a budget has in common with its shares. */
  private static final class Account {
    private final long began = System.nanoTime();
    private final long timeoutNanos;
    private final Progress progress;
    private final Tuning tuning;
    private long work;
    private long nextPoll;
    private long alarmAt = UNLIMITED;
    private @Nullable Runnable alarm;

    Account(long timeoutNanos, Progress progress, Tuning tuning) {
      this.timeoutNanos = timeoutNanos;
      this.progress = progress;
      this.tuning = tuning;
    }
  }

  private final Account account;
  private final long maxStates;

  /** This budget is spent when the account's work passes this amount. */
  private final long maxWork;

  private long charged;
  private long states;
  private int depth;
  private long provenAmount;
  private int provenCrossings;

  public Budget(long maxStates, long timeoutNanos, Progress progress) {
    this(new Account(timeoutNanos, progress, Tuning.USUAL), maxStates, UNLIMITED);
  }

  private Budget(Account account, long maxStates, long maxWork) {
    this.account = account;
    this.maxStates = maxStates;
    this.maxWork = maxWork;
  }

  public static Budget unlimited() {
    return unlimited(Tuning.USUAL);
  }

  public static Budget unlimited(Tuning tuning) {
    return new Budget(new Account(UNLIMITED, (depth, states) -> {}, tuning), UNLIMITED, UNLIMITED);
  }

  public Tuning tuning() {
    return account.tuning;
  }

  /** A budget within this one, for at most the given work. What it spends, this one spends too. */
  public Budget share(long work) {
    return share(work, maxStates);
  }

  /** The same, with a lower limit on states. */
  public Budget share(long work, long fewerStates) {
    return new Budget(account, Math.min(maxStates, fewerStates), Math.min(maxWork, after(work)));
  }

  /**
   * Makes {@link #work} call an action, once, after the given further work. This replaces any
   * earlier alarm. The action may block, which is how a search is paused.
   */
  public void setAlarm(long work, @Nullable Runnable action) {
    account.alarm = action;
    account.alarmAt = after(work);
    account.nextPoll = Math.min(account.nextPoll, account.alarmAt);
  }

  private long after(long work) {
    return account.work + Math.min(work, UNLIMITED - account.work);
  }

  /** The work that has gone into the whole question so far. */
  public long workDone() {
    return account.work;
  }

  /** The work charged to this budget itself, and not to its shares or to other searches. */
  public long workCharged() {
    return charged;
  }

  public long maxStates() {
    return maxStates;
  }

  /** The states that the search last said it holds. */
  public long states() {
    return states;
  }

  /** How many crossings deep the search last said it is. */
  public int depth() {
    return depth;
  }

  /** Notes how many states a search holds, and gives up if that is too many. */
  public void reached(long stateCount, int atDepth) {
    states = stateCount;
    depth = atDepth;
    if (states > maxStates) {
      throw new GiveUp(Limit.STATES);
    }
  }

  /**
   * Notes that no plan takes less than an amount of time or cost, and that one with just that
   * amount takes at least so many crossings. The amount is 0 if only crossings are minimized.
   */
  public void proved(long amount, int crossings) {
    provenAmount = amount;
    provenCrossings = crossings;
  }

  public long provenAmount() {
    return provenAmount;
  }

  public int provenCrossings() {
    return provenCrossings;
  }

  /** Gives up if one state has too many candidate loads, since each could lead to a new state. */
  public void listed(long candidates) {
    if (candidates > Math.max(maxStates, ALWAYS_ALLOWED_LOADS)) {
      throw new GiveUp(Limit.STATES);
    }
  }

  /** Charges some work, and gives up if the work or the time has run out. */
  public void work(long units) {
    charged += units;
    account.work += units;
    if (account.work >= account.nextPoll || account.work > maxWork) {
      checkLimits();
    }
  }

  private void checkLimits() {
    Runnable alarm = account.alarm;
    if (alarm != null && account.work >= account.alarmAt) {
      setAlarm(UNLIMITED, null);
      alarm.run();
    }
    account.nextPoll = Math.min(after(POLL_INTERVAL), account.alarmAt);
    poll();
    if (account.work > maxWork) {
      throw new GiveUp(Limit.WORK);
    }
  }

  /** Gives up if the time has run out, and otherwise reports progress. */
  public void poll() {
    if (System.nanoTime() - account.began > account.timeoutNanos) {
      throw new GiveUp(Limit.TIME);
    }
    account.progress.report(depth, states);
  }
}
