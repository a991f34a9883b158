package solve.answer;

import solve.puzzle.Crossing;
import solve.puzzle.Position;

/**
 * A crossing that the rules forbid, on a plan that would solve the puzzle without them.
 *
 * @param rule the one rule that is in the way, counted from 1, or 0 if no one rule is known to be
 * @param position where the crossing would lead
 * @param reason the referee's sentence
 */
public record Blockage(int rule, Crossing crossing, Position position, String reason) {}
