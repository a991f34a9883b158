/** Draws puzzles: a solution as an SVG picture or a web page, and a game with its worksheet. */
package solve.render.picture;
