/** Binary decision diagrams, which know nothing of rivers. Start with {@code Bdd}. */
package solve.search.symbolic.bdd;
