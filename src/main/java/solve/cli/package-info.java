/** Flags, streams and exit codes. The only user of picocli and of standard output. */
package solve.cli;
