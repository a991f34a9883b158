package solve.search;

import java.math.BigInteger;
import java.util.function.Predicate;
import solve.budget.Budget;
import solve.puzzle.Plan;

/** All the shortest solutions of a puzzle. */
public interface ShortestPlans {
  BigInteger count(Budget budget);

  /** Offers each of them once, made when it is wanted, until told no more. */
  void offer(Budget budget, Predicate<Plan> wantsMore);
}
