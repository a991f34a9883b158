package solve.search.symbolic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.search.symbolic.bdd.Bdd;
import solve.search.symbolic.bdd.Inequality;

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
    return new StateSet(
        bdd,
        IntStream.range(0, diagrams.length)
            .map(boat -> bdd.and(at(boat), other.at(boat)))
            .toArray());
  }

  StateSet where(Inequality inequality) {
    return new StateSet(
        bdd, Arrays.stream(diagrams).map(diagram -> bdd.where(diagram, inequality)).toArray());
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

  /** How many states there are, if each takes so many variables. */
  BigInteger count(int variables) {
    return Arrays.stream(diagrams)
        .mapToObj(diagram -> bdd.count(diagram, variables))
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Protects it from garbage collection. */
  StateSet kept() {
    Arrays.stream(diagrams).forEach(bdd::keep);
    return this;
  }

  /**
   * One state.
   *
   * @param values the variables that are true. Any that are no part of a state are ignored.
   */
  record State(int boat, BitSet values) {}
}
