package solve.read.plan.step;

import solve.puzzle.Attempt;

/** One way to read the lines of a plan, chosen from its first lines. */
interface Shape {
  /**
   * Takes a line that is no prose.
   *
   * @param inItem whether it goes on with a numbered item that has told a crossing already
   */
  void add(Line line, boolean inItem);

  /** Ends the plan, and says how it was read. */
  Attempt.Notation finish();
}
