/**
 * A* search, for large puzzles with many distinct travellers and few rules. Lower bounds lead it
 * straight to a plan and prove that plan shortest, so most loads are never listed. Start reading at
 * {@link solve.search.heuristic.HeuristicSearch}.
 */
package solve.search.heuristic;
