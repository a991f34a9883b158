/**
 * Puts travellers, places, expressions and rules into English. A user's text passes through
 * unchanged, so the code that prints a sentence must escape it.
 */
package solve.english;
