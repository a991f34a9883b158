/**
 * A puzzle played a line at a time. The referee judges each crossing, and the solver gives hints.
 */
package solve.play;
