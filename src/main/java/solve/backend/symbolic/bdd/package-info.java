/**
 * Binary decision diagrams, which know nothing of rivers. {@link solve.backend.symbolic.bdd.Bdd} is
 * the place to start.
 */
package solve.backend.symbolic.bdd;
