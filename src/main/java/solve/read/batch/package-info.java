/** Reads JSON Lines of requests, one line at a time. */
package solve.read.batch;
