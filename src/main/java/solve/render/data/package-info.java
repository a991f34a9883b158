/** Answers for other programs: JSON, CSV, DOT and plain lines. Scripts rely on these bytes. */
package solve.render.data;
