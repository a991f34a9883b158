/**
 * Reads somebody's own plan, in any of the notations that people and models use. The text is
 * untrusted: it is never evaluated, never guessed at, and read in time proportional to its size.
 */
package solve.read.plan;
