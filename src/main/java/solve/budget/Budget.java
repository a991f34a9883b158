package solve.budget;

import org.jspecify.annotations.Nullable;

/**
 * The limits on one question. States are limited for each search, and the clock runs for them all.
 * Work is counted, in units of about one candidate move, so that a {@link #share} of it runs out at
 * the same point on every machine. What a share spends, its parent spends too.
 */
public final class Budget {
  public static final long UNLIMITED = Long.MAX_VALUE;

  /** The work between two looks at the clock. */
  private static final long POLL_INTERVAL = 1 << 14;

  /** One state may always list this many candidate moves, however low the limit on states. */
  private static final long SHORT_LISTING = 1 << 20;

  /** Hears, many times a second, how far a search has come. */
  public interface Progress {
    void report(int depth, long states);
  }

  /** What a budget has in common with its shares. */
  private static final class Account {
    private final long began = System.nanoTime();
    private final long timeoutNanos;
    private final Progress progress;
    private long work;

    Account(long timeoutNanos, Progress progress) {
      this.timeoutNanos = timeoutNanos;
      this.progress = progress;
    }
  }

  private final Account account;
  private final @Nullable Budget parent;
  private final long maxStates;

  /** The account's work beyond which this budget is spent. */
  private long ceiling = UNLIMITED;

  private long nextPoll;

  // For the progress report.
  private long states;
  private int depth;

  public Budget(long maxStates, long timeoutNanos, Progress progress) {
    this(new Account(timeoutNanos, progress), null, maxStates);
  }

  private Budget(Account account, @Nullable Budget parent, long maxStates) {
    this.account = account;
    this.parent = parent;
    this.maxStates = maxStates;
  }

  public static Budget unlimited() {
    return new Budget(UNLIMITED, UNLIMITED, (depth, states) -> {});
  }

  /** A budget within this one, for at most so much work. */
  public Budget share(long work) {
    return share(work, maxStates);
  }

  /** The same, with a lower limit on states. */
  public Budget share(long work, long fewerStates) {
    Budget share = new Budget(account, this, Math.min(maxStates, fewerStates));
    share.allow(work);
    return share;
  }

  /** Allows so much work from now on, as far as the parent has it. */
  public void allow(long work) {
    ceiling = account.work + Math.min(work, UNLIMITED - account.work);
    if (parent != null) {
      ceiling = Math.min(ceiling, parent.ceiling);
    }
    nextPoll = 0;
  }

  public boolean isSpent() {
    return account.work > ceiling;
  }

  /** The work that has gone into the whole question so far. */
  public long workDone() {
    return account.work;
  }

  public long maxStates() {
    return maxStates;
  }

  /** Notes how many states a search holds, and gives up if that is too many. */
  public void reached(long stateCount, int atDepth) {
    states = stateCount;
    depth = atDepth;
    if (states > maxStates) {
      throw new GiveUp(GiveUp.Limit.STATES);
    }
  }

  /** Each candidate move is a candidate state, so an endless listing of them meets that limit. */
  public void listed(long candidates) {
    if (candidates > Math.max(maxStates, SHORT_LISTING)) {
      throw new GiveUp(GiveUp.Limit.STATES);
    }
  }

  /**
   * Charges some work.
   *
   * @throws OutOfWork if this budget is spent
   */
  public void work(long units) {
    account.work += units;
    if (account.work >= nextPoll) {
      nextPoll = account.work + POLL_INTERVAL;
      poll();
      if (isSpent()) {
        throw new OutOfWork();
      }
    }
  }

  /** Looks at the clock. This alone may be called from several threads. */
  public synchronized void poll() {
    if (System.nanoTime() - account.began > account.timeoutNanos) {
      throw new GiveUp(GiveUp.Limit.TIME);
    }
    account.progress.report(depth, states);
  }
}
