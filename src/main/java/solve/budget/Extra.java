package solve.budget;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something beyond the answer, such as a hint or a remedy. It is found, proven absent, or unknown.
 * It is looked for within a share of the work, so it can neither undo the answer nor delay it long.
 *
 * @param found the thing itself, or null if it is absent or unknown
 * @param isKnown false if a limit ended the search for it
 */
public record Extra<T>(@Nullable T found, boolean isKnown) {
  /** Runs a search, which returns null if it proves that there is nothing to find. */
  public static <T> Extra<T> within(
      Budget budget, long work, Function<Budget, @Nullable T> search) {
    return Limit.guard(
        () -> new Extra<T>(search.apply(budget.share(work)), true), limit -> unknown());
  }

  public static <T> Extra<T> unknown() {
    return new Extra<>(null, false);
  }

  public boolean isAbsent() {
    return isKnown && found == null;
  }
}
