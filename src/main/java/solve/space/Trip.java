package solve.space;

import solve.puzzle.Party;

/** A crossing without names: how many families make each shift, which is read backwards. */
public final class Trip {
  final int from;
  final int to;

  /** The shifts of the opposite crossing, so each family goes from a target to a source. */
  final Shift[] undone;

  final int[] families;

  Trip(int from, int to, Shift[] undone, int[] families) {
    this.from = from;
    this.to = to;
    this.undone = undone;
    this.families = families;
  }

  boolean movesOnlyCrowds() {
    for (Shift shift : undone) {
      if (!shift.source.kind.isCrowd) {
        return false;
      }
    }
    return true;
  }

  /** Who is aboard, in a space where each kind is one traveller or one crowd. */
  public Party load() {
    Party.Builder load = new Party.Builder();
    for (int i = 0; i < undone.length; i++) {
      load.add(undone[i].source.kind.example(0), families[i]);
    }
    return load.build();
  }
}
