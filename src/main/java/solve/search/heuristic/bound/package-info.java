/**
 * Lower bounds on the cost of finishing. They read the boat's limits, the map and the goals, and
 * ignore the rules, which can only make a plan longer.
 */
package solve.search.heuristic.bound;
