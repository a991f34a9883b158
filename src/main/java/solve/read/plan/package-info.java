/**
 * Reads somebody's own plan, as people, programs and models write it. This package finds the answer
 * in a text. Then {@code token} makes tokens of it, {@code entry} cuts those into entries, and
 * {@code step} chooses a reading from their shape.
 *
 * <p>A verdict needs a certain reading. No reading is chosen because it makes a plan legal, and a
 * text with two is refused. The text is untrusted: it is never evaluated, and is read in time
 * proportional to its size.
 */
package solve.read.plan;
