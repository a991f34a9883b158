/**
 * Exact shortest-path search over packed states, with counting and limits. It knows nothing of
 * rivers.
 */
package solve.search;
