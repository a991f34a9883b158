/** Prints a parsed puzzle file as YAML or JSON that reads back as the same puzzle. */
package solve.write;
