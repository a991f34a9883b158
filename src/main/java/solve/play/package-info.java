/** A puzzle played a line at a time. The referee judges crossings, and the solver gives hints. */
package solve.play;
