/** Answers in the machine formats, whose bytes scripts rely on. */
package solve.render.data;
