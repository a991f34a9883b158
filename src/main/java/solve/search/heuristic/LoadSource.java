package solve.search.heuristic;

import org.jspecify.annotations.Nullable;

/** Offers the loads of one state, the most promising first. */
interface LoadSource {
  /** Makes the source for each state that one search expands. */
  interface Factory {
    /** The source may withhold the loads with which no plan can keep within the allowance. */
    LoadSource loads(StateView state, boolean isStart, long allowance);
  }

  /** The next load that fits the boat, or null after the last. A closed load has its crew. */
  @Nullable Load next(StateView state);

  /** Passes over all the loads that add to the latest one, which was open. */
  default void skipExtensions() {}

  /** A {@link PathCost} that no plan beats if it begins with a load that was never offered. */
  default long leastWithheld() {
    return PathCost.INFINITE;
  }
}
