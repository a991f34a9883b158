/**
 * Turns a file and the flags that change it into a valid puzzle, or into an error that says where
 * and what to write instead. The only user of the YAML library.
 */
package solve.read;
