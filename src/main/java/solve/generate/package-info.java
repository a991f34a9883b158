/**
 * New puzzles. A {@link solve.generate.Draft} is drawn from a {@link solve.generate.Theme} and
 * changed a little at a time, by hill climbing, until the solver finds the length that is wanted
 * and the {@link solve.generate.Critic} has no objection.
 *
 * <p>Every choice depends only on the seed and on the solver's answers, never on the clock or on
 * how the answers were found, so a seed gives the same puzzles everywhere.
 */
package solve.generate;
