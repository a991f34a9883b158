package solve.space.tally;

import solve.puzzle.Expression;

/**
 * An expression over tallies, in whole numbers. A value is in units of the last decimal of the
 * expression's {@link Expression#bound bound}, which also proves that it cannot overflow: with a
 * bound of 7.25, the value 1.5 is 150.
 */
public interface CompiledExpression {
  /**
   * The value for the tallies at a base.
   *
   * @throws Undefined if it has none
   */
  long value(long[] words, int base);
}
