package solve.search.symbolic;

import solve.budget.Budget;
import solve.search.symbolic.bdd.Bdd;

/** Charges the work on diagrams to a budget, whose limit on states then counts nodes. */
final class WorkMeter implements Bdd.Meter {
  /** A step misses the processor's cache, so it takes as long as this many candidate moves. */
  private static final int WORK_PER_STEP = 40;

  private Budget budget;
  private int depth;
  private long steps;
  private long stop = Long.MAX_VALUE;

  WorkMeter(Budget budget) {
    this.budget = budget;
  }

  /** Changes the budget, for the questions that are asked after the search has ended. */
  void chargeTo(Budget other) {
    budget = other;
  }

  /** Notes that no plan has fewer crossings. */
  void atDepth(int crossings) {
    depth = crossings;
    budget.proved(0, crossings);
  }

  long steps() {
    return steps;
  }

  long maxNodes() {
    return budget.maxStates();
  }

  /** Runs a job, and returns false if it had to be stopped because the steps passed a total. */
  boolean runUntil(long totalSteps, Runnable job) {
    stop = totalSteps;
    try {
      job.run();
      return true;
    } catch (Overrun e) {
      return false;
    } finally {
      stop = Long.MAX_VALUE;
    }
  }

  @Override
  public void charge(long moreSteps, int nodes) {
    steps += moreSteps;
    budget.reached(nodes, depth);
    budget.work(moreSteps * WORK_PER_STEP);
    if (steps > stop) {
      throw new Overrun();
    }
  }

  private static final class Overrun extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Overrun() {
      super(null, null, false, false);
    }
  }
}
