package solve.search;

/** How far a search goes. */
public enum Extent {
  /** It stops at one nearest goal, which is enough for one plan. */
  FIRST_GOAL,
  /** It finds every state that is as near as the nearest goal, as counting and listing need. */
  NEAREST_GOALS,
  /** It finds every state that can be reached, and ignores the goals. */
  EVERYTHING
}
