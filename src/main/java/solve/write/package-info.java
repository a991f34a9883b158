/** Writes a puzzle, with its flags applied, as a tidy file that reads back as the same puzzle. */
package solve.write;
