/** A class for each command, and the context that the commands share. */
package solve.cli.command;
