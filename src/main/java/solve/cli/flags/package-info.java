/** What a command accepts, and its words parsed against that. The only user of picocli. */
package solve.cli.flags;
