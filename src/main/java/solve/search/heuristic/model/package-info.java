/** A puzzle as the heuristic search and its bounds see it: kinds, states, loads and their costs. */
package solve.search.heuristic.model;
