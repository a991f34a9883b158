package solve.generate;

import solve.answer.Outcome;

/**
 * A new puzzle and its answer.
 *
 * @param outcome solved, with the number of shortest solutions, or unsolvable
 * @param states how many can be reached
 */
public record Generated(Outcome outcome, int states) {}
