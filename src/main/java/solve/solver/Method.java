package solve.solver;

/** The ways to search. They give the same answers, and the tests hold them to that. */
enum Method {
  /** One state at a time, with families that are alike counted together. */
  FOLDED,
  /** The same, with the loads listed afresh for each state. */
  WITHOUT_MENUS,
  /** One state at a time, with every named traveller told apart. */
  NAMED,
  /** 64 states at a time, where that is possible at all. */
  LAYERS,
  /** Whichever suits the puzzle. */
  BEST
}
