/** The seam between questions and searches: what a search is given, and how it can end. */
package solve.backend;
