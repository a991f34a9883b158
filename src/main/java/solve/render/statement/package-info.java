/** A whole puzzle stated in English, and the prompt that adds how to answer it. */
package solve.render.statement;
