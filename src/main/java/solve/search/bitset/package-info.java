/** Breadth-first search on two banks, 64 states at a time. */
package solve.search.bitset;
