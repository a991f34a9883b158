/** Turns a plan's text into tokens: names of the cast, words of a closed list, and punctuation. */
package solve.read.plan.token;
