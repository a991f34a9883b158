/** Compiles a puzzle to bitmask states and the crossings between them. */
package solve.space;
