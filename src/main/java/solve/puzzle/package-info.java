/**
 * The model: immutable, already valid records for puzzles and plans. A traveller is known by its
 * index in the cast, and a place by its index in the river's places.
 */
package solve.puzzle;
