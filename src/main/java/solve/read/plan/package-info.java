/**
 * Reads somebody's plan, as people, programs and models write it, or refuses it.
 *
 * <p>{@link solve.read.plan.PlanReader} is the way in. {@code PrintedPlan} recognizes what {@code
 * solve} prints. In any other text, {@code Reply} finds the answer. {@code Parser} finds every way
 * in which {@code grammar.txt} derives each of its lines, and {@code Readings} follows all of them
 * through the text. Those that reach the end must give the same crossings.
 *
 * <p>Legality never picks a reading, but it can withhold a verdict: {@code Doubts} refuses a plan
 * that fails if it may have been misread. Reading takes time in proportion to the text.
 */
package solve.read.plan;
