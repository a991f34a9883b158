package solve.search.heuristic;

/** An admissible heuristic: it never says that finishing costs more than it does. */
interface LowerBound {
  /** Sets the state that the next loads leave. */
  void setState(StateView state);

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
