package solve.search;

/**
 * The limits on one question. States are limited for each search; time and work are shared by all
 * the searches that the question needs.
 */
public final class Budget {
  public static final long UNLIMITED = Long.MAX_VALUE;

  /** The work between two looks at the clock. A unit is about one candidate move. */
  private static final long POLL_INTERVAL = 1 << 14;

  /** One state may always list this many candidate moves, however low the limit on states. */
  private static final long SHORT_LISTING = 1 << 20;

  /** Hears, many times a second, how far a search has come. */
  public interface Progress {
    void report(int depth, long states);
  }

  private final long maxStates;
  private final long maxWork;
  private final long began;
  private final long timeoutNanos;
  private final Progress progress;
  private long work;
  private long nextPoll;
  private long states;
  private int depth;
  private String method = "";

  public Budget(long maxStates, long timeoutNanos, Progress progress) {
    this(maxStates, UNLIMITED, System.nanoTime(), timeoutNanos, progress);
  }

  private Budget(long maxStates, long maxWork, long began, long timeoutNanos, Progress progress) {
    this.maxStates = maxStates;
    this.maxWork = maxWork;
    this.began = began;
    this.timeoutNanos = timeoutNanos;
    this.progress = progress;
  }

  public static Budget unlimited() {
    return new Budget(UNLIMITED, UNLIMITED, (depth, states) -> {});
  }

  /** A smaller budget within this one, which runs out at the same point on every machine. */
  public Budget brief(long fewerStates, long someWork) {
    return new Budget(Math.min(maxStates, fewerStates), someWork, began, timeoutNanos, progress);
  }

  public long maxStates() {
    return maxStates;
  }

  /** The states that the latest search has reached. */
  public long states() {
    return states;
  }

  /** Notes that a search begins, and by what method. */
  public void begin(String newMethod) {
    method = newMethod;
    states = 0;
  }

  /** The method of the latest search, or nothing before the first. */
  public String method() {
    return method;
  }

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

  public void work(long units) {
    work += units;
    if (work >= nextPoll) {
      nextPoll = work + POLL_INTERVAL;
      if (work > maxWork) {
        throw new GiveUp(GiveUp.Limit.STATES);
      }
      poll();
    }
  }

  /** Looks at the clock. This alone may be called from several threads. */
  public synchronized void poll() {
    if (System.nanoTime() - began > timeoutNanos) {
      throw new GiveUp(GiveUp.Limit.TIME);
    }
    progress.report(depth, states);
  }
}
