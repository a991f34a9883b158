/** The limits on time, states and work under which a search runs. */
package solve.budget;
