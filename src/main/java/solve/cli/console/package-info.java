/** The standard streams, the input files, error messages and exit codes. */
package solve.cli.console;
