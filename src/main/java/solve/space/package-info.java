/**
 * Compiles a puzzle to bitmask states and moves, folding travellers that are alike, and turns paths
 * back into named crossings. Also the search that takes 64 states at a time, which knows of banks.
 */
package solve.space;
