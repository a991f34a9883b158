/** The entry points, which choose a command, and the help. */
package solve.cli;
