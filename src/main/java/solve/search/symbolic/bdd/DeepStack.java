package solve.search.symbolic.bdd;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import solve.budget.Limit;

/** Runs work on a thread whose stack is deep enough for diagrams of so many variables. */
public final class DeepStack {
  private static final long BASE_BYTES = 8 << 20;
  private static final long BYTES_PER_VARIABLE = 512;

  /** Waits for the work, and returns or throws what it does. */
  public static <T> T call(int variables, Supplier<T> work) {
    long bytes = BASE_BYTES + BYTES_PER_VARIABLE * variables;
    try {
      return CompletableFuture.supplyAsync(
              work, task -> new Thread(null, task, "diagrams", bytes).start())
          .join();
    } catch (CompletionException e) {
      throw Limit.rethrown(e.getCause());
    }
  }
}
