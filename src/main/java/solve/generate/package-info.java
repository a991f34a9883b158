/**
 * Makes new puzzles. The {@link solve.generate.Generator} decides which length is needed next. The
 * {@link solve.generate.HillClimber} draws a {@link solve.generate.Sketch} from a {@link
 * solve.generate.Theme}, and changes it a little at a time until the solver finds that length.
 *
 * <p>Every choice depends only on the seed and on the solver's answers, never on the clock or on
 * how the answers were found, so a seed gives the same puzzles everywhere.
 */
package solve.generate;
