/** The flags of each command, their parsing with picocli, and advice after a mistake. */
package solve.cli.flags;
