package solve.cli.limits;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Holds work to a time limit, whatever it is doing. The work runs on another thread, which is left
 * behind when the time is up. That thread ends at its next search or write, or with the process.
 */
final class Watchdog {
  private static final ExecutorService WORKERS =
      Executors.newCachedThreadPool(
          work -> {
            Thread worker = new Thread(work, "timed work");
            worker.setDaemon(true);
            return worker;
          });

  private Watchdog() {}

  /** The result of the work, or else of {@code late}. What the work throws is thrown here. */
  static <T> T run(long nanos, Supplier<T> work, Supplier<T> late) {
    Future<T> result = WORKERS.submit(work::get);
    try {
      return result.get(nanos, TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      result.cancel(true);
      return late.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error failure) {
        throw failure;
      }
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
