package solve.generate;

import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.StateGraph;
import solve.budget.Budget;
import solve.puzzle.Puzzle;

/**
 * Puts questions about drafts to the solver, and counts the work. It is counted from a draft's size
 * and not by the search, so that a faster search does not change what a seed gives.
 */
final class Examiner {
  /** The {@link Draft#size} of the largest draft that is worth solving. */
  static final long LARGEST = 1_000_000;

  /** A search of this size takes about as long as setting one up, which is a unit of work. */
  private static final long SIZE_OF_A_UNIT = 20_000;

  private final Solver solver = new Solver(Budget.unlimited(), Portfolio.only("explicit"));
  private long work;
  private long workOfAQuestion;

  /** Charges for a draft. The questions that follow are about it, with all its rules or fewer. */
  void begin(long size) {
    work++;
    workOfAQuestion = 1 + size / SIZE_OF_A_UNIT;
  }

  Outcome solve(Puzzle puzzle, boolean count) {
    work += workOfAQuestion;
    return solver.answer(puzzle, new Question(Question.Detail.NUMBER, count, null));
  }

  StateGraph graph(Puzzle puzzle) {
    work += workOfAQuestion;
    return solver.graph(puzzle);
  }

  long work() {
    return work;
  }
}
