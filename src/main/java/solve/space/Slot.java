package solve.space;

/** The families of one kind that show one pattern. A state is a count for each slot. */
final class Slot {
  final Kind kind;
  final int index;
  final int pattern;

  /** Where the count is kept. One slot of each kind keeps none, since it has the rest. */
  final Field field;

  /** How many roles of this pattern are not at their goal. */
  final int misplaced;

  private final byte[] places;

  Slot(Kind kind, int index, int pattern, byte[] places, int misplaced, Field field) {
    this.kind = kind;
    this.index = index;
    this.pattern = pattern;
    this.places = places;
    this.misplaced = misplaced;
    this.field = field;
  }

  /** A bit for each role that is at the place. */
  int rolesAt(int place) {
    int roles = 0;
    for (int role = 0; role < places.length; role++) {
      roles |= places[role] == place ? 1 << role : 0;
    }
    return roles;
  }
}
