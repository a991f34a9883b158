/**
 * Turns entries into steps. A text is read as crossings if it tells any, with each state that it
 * shows checked against them, and otherwise as states, whose differences are the crossings.
 */
package solve.read.plan.step;
