package solve.search.symbolic;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import solve.search.symbolic.bdd.Bdd;

/** A set of states, as a diagram for each place where the boat may be. It never changes. */
@SuppressWarnings("ArrayRecordComponent") // It is compared only by isSameAs.
record StateSet(Bdd bdd, int[] diagrams) {
  int at(int boat) {
    return diagrams[boat];
  }

  /** This set, but with other states for one place of the boat. */
  StateSet with(int boat, int diagram) {
    int[] changed = diagrams.clone();
    changed[boat] = diagram;
    return new StateSet(bdd, changed);
  }

  /** The set of no states, for the same places. */
  StateSet emptied() {
    return new StateSet(bdd, new int[diagrams.length]);
  }

  boolean isSameAs(StateSet other) {
    return Arrays.equals(diagrams, other.diagrams);
  }

  StateSet intersection(StateSet other) {
    int[] both = new int[diagrams.length];
    Arrays.setAll(both, boat -> bdd.and(at(boat), other.at(boat)));
    return new StateSet(bdd, both);
  }

  /** One of the states, or null if there are none. */
  @Nullable State any() {
    for (int boat = 0; boat < diagrams.length; boat++) {
      if (at(boat) != Bdd.FALSE) {
        return new State(boat, bdd.anyOf(at(boat), new BitSet()));
      }
    }
    return null;
  }

  /** Protects it from garbage collection. */
  StateSet kept() {
    Arrays.stream(diagrams).forEach(bdd::keep);
    return this;
  }

  /** One state, as its true variables. Any that are no part of a state are ignored. */
  record State(int boat, BitSet values) {}
}
