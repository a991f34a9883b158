/**
 * The parts of a puzzle in English: travellers, places, expressions and rules. A user's text passes
 * through unchanged, so whoever prints a sentence makes it safe for where it goes.
 */
package solve.english;
