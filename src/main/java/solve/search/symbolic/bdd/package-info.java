/**
 * Binary decision diagrams, which know nothing of rivers. {@link solve.search.symbolic.bdd.Bdd} is
 * the place to start.
 */
package solve.search.symbolic.bdd;
