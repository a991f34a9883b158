package solve.search.heuristic.bound;

import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.PathCost;
import solve.search.heuristic.model.State;

/** An admissible heuristic: it never says that finishing costs more than it does. */
public interface LowerBound {
  /** The bound for the crossings from one state. */
  interface Estimator {
    /**
     * A {@link PathCost} that no plan beats if it begins with this load or, where that is open,
     * with one that adds to it. It includes the load's own cost.
     *
     * @param enough any answer above this will do, so the work may stop there
     */
    long through(Load load, long enough);
  }

  Estimator from(State state);

  /** About how much work one estimate takes. */
  int effort();

  /** The greater of two bounds. The first should be the one that is quicker to rule a load out. */
  static LowerBound max(LowerBound first, LowerBound second) {
    return new LowerBound() {
      @Override
      public Estimator from(State state) {
        Estimator one = first.from(state);
        Estimator other = second.from(state);
        return (load, enough) -> {
          long cost = one.through(load, enough);
          return cost > enough ? cost : Math.max(cost, other.through(load, enough));
        };
      }

      @Override
      public int effort() {
        return first.effort() + second.effort();
      }
    };
  }
}
