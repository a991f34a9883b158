/** Lowered rules compiled to tests on sums that are packed into a few words. */
package solve.space.tally;
