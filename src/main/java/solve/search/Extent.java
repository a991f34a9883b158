package solve.search;

/** How far a search goes. */
public enum Extent {
  /** To one nearest goal, which is enough for one path. */
  FIRST_GOAL,
  /** To every nearest goal, as counting and listing need. */
  NEAREST_GOALS,
  /** To every state, past any goals. */
  EVERYTHING
}
