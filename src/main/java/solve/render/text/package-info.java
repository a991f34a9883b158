/** Answers as text for people. */
package solve.render.text;
