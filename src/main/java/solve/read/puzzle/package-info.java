/** Turns a file and the flags that change it into a valid puzzle, or into a located error. */
package solve.read.puzzle;
