/**
 * Replays a plan on the plain model, traveller by traveller, and explains the first fault. It
 * shares no code with the search, so each is a check on the other.
 */
package solve.referee;
