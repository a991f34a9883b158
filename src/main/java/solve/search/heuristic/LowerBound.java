package solve.search.heuristic;

/**
 * An admissible heuristic: it never says that finishing costs more than it does. A bound remembers
 * no state, so searches that share one cannot disturb each other.
 */
interface LowerBound {
  /** What a bound says about the loads that leave one state. It never changes. */
  interface Estimate {
    /**
     * A {@link PathCost} that no plan beats if it begins with this load or, where the load is open,
     * with one that adds to it. It includes the load's own cost.
     *
     * @param enough any answer above this will do, so the work may stop there
     */
    long through(Load load, long enough);

    /** About how much work {@link #through} takes. */
    int effort();
  }

  Estimate at(StateView state);
}
