/**
 * Cuts a plan's tokens into entries, strips their labels, and sorts each entry's parts into the
 * crossing that it tells and the state that it shows.
 */
package solve.read.plan.entry;
