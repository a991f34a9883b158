/** Answers for people, as plain text or Markdown. */
package solve.render.text;
