/**
 * The four exact searches. Start with {@link solve.search.BreadthFirstSearch}, which answers all
 * small puzzles. The packages {@code bitset}, {@code heuristic} and {@code symbolic} hold the
 * searches for large ones.
 */
package solve.search;
