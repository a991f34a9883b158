package solve.space;

import solve.space.symmetry.SymmetryClass;
import solve.space.tally.Field;

/** The families of one class that show one pattern. A state is one such count for each of both. */
final class PatternCount {
  final SymmetryClass alike;
  final int index;
  final int pattern;

  /** Where the count is kept. One count of each class is not kept, since it is the rest. */
  final Field field;

  /** How many roles of this pattern are not at their goal. */
  final int misplaced;

  PatternCount(SymmetryClass alike, int index, int pattern, int misplaced, Field field) {
    this.alike = alike;
    this.index = index;
    this.pattern = pattern;
    this.misplaced = misplaced;
    this.field = field;
  }
}
