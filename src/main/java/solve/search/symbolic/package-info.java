/**
 * Breadth-first search over whole sets of states, held as binary decision diagrams, which never
 * lists a load. {@link solve.search.symbolic.SymbolicSearch} is the place to start.
 */
package solve.search.symbolic;
