/** The answers of a sweep, as a grid, CSV or JSON Lines. */
package solve.render.sweep;
