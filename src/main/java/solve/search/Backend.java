package solve.search;

import solve.budget.Budget;

/** A way to search. It is usually the constructor of a {@link Search}, and does next to no work. */
public interface Backend {
  Search begin(Task task, Budget budget);
}
