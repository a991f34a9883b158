/**
 * Compiles a puzzle into states that are bitmasks, and the crossings between them. Start reading at
 * {@link solve.space.RiverSpace}, and go on with {@link solve.space.StateLayout} (what a state is),
 * {@link solve.space.Moves} (its crossings) and {@link solve.space.CrossingJudge} (which are
 * legal).
 */
package solve.space;
