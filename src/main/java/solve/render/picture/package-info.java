/** Draws a solution: as a storyboard, on the lattice of two crowds, and as a page that plays it. */
package solve.render.picture;
