/** When to give up, and what is shown while a search runs. */
package solve.cli.limits;
