/** The entry point, the list of commands, their help, and shell completion. */
package solve.cli;
