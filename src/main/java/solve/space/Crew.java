package solve.space;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one job on several threads at once. */
final class Crew {
  private Crew() {}

  /** Returns when all have finished, and throws here whatever stopped any of them. */
  static void run(int threads, Runnable job) {
    @Nullable Throwable[] failures = new Throwable[threads];
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < threads; i++) {
        int helper = i;
        Thread thread = new Thread(job);
        thread.setUncaughtExceptionHandler((stopped, failure) -> failures[helper] = failure);
        helpers.add(thread);
        thread.start();
      }
      job.run();
    } finally {
      helpers.forEach(Crew::await);
    }
    for (Throwable failure : failures) {
      if (failure instanceof Error error) {
        throw error;
      }
      if (failure instanceof RuntimeException exception) {
        throw exception;
      }
    }
  }

  private static void await(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
