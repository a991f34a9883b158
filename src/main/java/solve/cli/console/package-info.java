/** The streams, the inputs that a command names, and how a run ends: messages and exit codes. */
package solve.cli.console;
