/**
 * The questions that can be asked of a puzzle: solve it, count or list its solutions, find the
 * smallest boat, say why not, judge a plan, and lay out its states. Every plan that leaves this
 * package has passed the referee.
 */
package solve.answer;
