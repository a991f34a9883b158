package solve.budget;

import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What ran out before an answer was found. */
public enum Limit {
  STATES,
  TIME,
  MEMORY,
  /** The work of a {@linkplain Budget#share share}, which users never set or see. */
  WORK,
  /** A puzzle that solve changed, for advice, has a crossing with no valid cost or counter. */
  ERROR;

  /** The word for this limit in machine formats. */
  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * Does some work. If that meets a limit, Java's memory included, the limit is turned into a
   * result instead. This is the only place that catches one.
   */
  public static <T> T guard(Supplier<T> work, Function<Limit, T> otherwise) {
    Limit reached;
    try {
      return work.get();
    } catch (GiveUp e) {
      reached = e.limit();
    } catch (OutOfMemoryError e) {
      reached = MEMORY;
    }
    return otherwise.apply(reached);
  }

  /** Throws what ended the work of another thread, so that a limit reaches this thread's guard. */
  public static RuntimeException rethrown(@Nullable Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    throw failure instanceof RuntimeException thrown ? thrown : new IllegalStateException(failure);
  }
}
