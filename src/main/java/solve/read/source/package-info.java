/** A user's text, points in it, and errors that say where and what to write instead. */
package solve.read.source;
