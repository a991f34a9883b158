/**
 * Draws puzzles: a solution as an SVG picture or a web page, and a game that prints as a worksheet.
 */
package solve.render.picture;
