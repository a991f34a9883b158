package solve.search.symbolic.bdd;

import solve.budget.Budget;

/**
 * Charges the work on diagrams to a budget, whose limit on states then counts nodes. It may end an
 * operation by throwing. That leaves every diagram as it was, and the operation, when asked again,
 * finds most of what it had done in the cache.
 */
public final class WorkMeter {
  /** A step misses the processor's cache, so it takes as long as this many candidate moves. */
  private static final int WORK_PER_STEP = 40;

  /** This changes for the questions that are asked after the search has ended. */
  private Budget budget;

  private int depth;
  private long steps;
  private long stop = Long.MAX_VALUE;

  public WorkMeter(Budget budget) {
    this.budget = budget;
  }

  public void chargeTo(Budget other) {
    budget = other;
  }

  /** Notes that no plan has fewer crossings. */
  public void atDepth(int crossings) {
    depth = crossings;
    budget.proved(0, crossings);
  }

  public long steps() {
    return steps;
  }

  public long maxNodes() {
    return budget.maxStates();
  }

  /** Runs a job, and returns false if it had to be stopped because the steps passed a total. */
  public boolean runUntil(long totalSteps, Runnable job) {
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

  /** Charges steps, each about one look-up in a large hash table, while so many nodes are held. */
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
