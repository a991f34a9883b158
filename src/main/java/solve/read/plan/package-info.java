/**
 * Reads somebody's plan, as people, programs and models write it, or refuses it.
 *
 * <p>{@link solve.read.plan.PlanReader} is the way in. {@code PrintedPlan} recognizes what {@code
 * solve} prints. In any other text, {@code Reply} finds the answer by a fixed protocol. {@code
 * Parser} finds every way in which {@code grammar.txt} derives each line of the answer, and {@code
 * Readings} follows all of them through the text. There is a verdict only if those that reach the
 * end give the same crossings.
 *
 * <p>No reading is chosen because it makes a plan legal. The text is never evaluated, and is read
 * in time proportional to its size.
 */
package solve.read.plan;
