/** Finds the travellers that nothing tells apart, and gives a path without names its names back. */
package solve.space.symmetry;
