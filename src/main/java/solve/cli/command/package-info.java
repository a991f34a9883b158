/** A class for each command. Each turns its flags into one typed record before work starts. */
package solve.cli.command;
