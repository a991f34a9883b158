/**
 * A* search, for puzzles whose difficulty is the boat: many unlike travellers, and few rules. Lower
 * bounds lead it straight to a plan and prove that plan shortest, so most loads are never listed.
 */
package solve.search.heuristic;
