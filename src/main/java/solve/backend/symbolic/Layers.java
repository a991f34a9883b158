package solve.backend.symbolic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import solve.backend.symbolic.bdd.Bdd;
import solve.space.symmetry.FoldedCrossing;

/**
 * Breadth-first search from one end. Layer d holds the states that are at most d crossings away.
 */
final class Layers {
  /** One state: the boat's place, and the variables that are true. */
  record State(int boat, BitSet values) {}

  private final SymbolicSpace space;
  private final Bdd bdd;
  private final List<int[]> layers = new ArrayList<>();
  private BigInteger states = BigInteger.ZERO;
  private boolean complete;

  Layers(SymbolicSpace space, int[] first) {
    this.space = space;
    this.bdd = space.bdd();
    add(first);
  }

  int depth() {
    return layers.size() - 1;
  }

  int[] layer(int depth) {
    return layers.get(depth);
  }

  int[] last() {
    return layer(depth());
  }

  BigInteger states() {
    return states;
  }

  /** Whether the last layer holds every state that can be reached. */
  boolean isComplete() {
    return complete;
  }

  /**
   * Adds a layer, or finds that there is nothing to add. If interrupted, it has changed nothing.
   */
  void expand() {
    int[] last = last();
    int[] next = last.clone();
    for (int from = 0; from < last.length; from++) {
      int before = depth() == 0 ? Bdd.FALSE : layer(depth() - 1)[from];
      for (int to = 0; to < last.length; to++) {
        if (last[from] != before && space.hasRoute(from, to)) {
          int image = bdd.image(last[from], space.relation(from, to), space.legal(to));
          next[to] = bdd.or(next[to], image);
        }
      }
    }
    complete = Arrays.equals(next, last);
    if (!complete) {
      add(next);
    }
  }

  private void add(int[] layer) {
    BigInteger count = BigInteger.ZERO;
    for (int diagram : layer) {
      count = count.add(bdd.count(diagram, space.encoding().stateVariables()));
    }
    Arrays.stream(layer).forEach(bdd::keep);
    layers.add(layer);
    states = count;
  }

  /** The crossings that lead back to layer 0 from a state that first appears at some depth. */
  List<FoldedCrossing> pathBack(State state, int depth) {
    List<FoldedCrossing> path = new ArrayList<>();
    State at = state;
    for (int nearer = depth - 1; nearer >= 0; nearer--) {
      at = stepInto(layer(nearer), at, path);
    }
    return path;
  }

  /** Adds a crossing from a state to some state of a layer, and returns that state. */
  private State stepInto(int[] layer, State state, List<FoldedCrossing> path) {
    int only = bdd.cube(space.encoding().stateVariables(), state.values);
    for (int boat = 0; boat < layer.length; boat++) {
      if (layer[boat] != Bdd.FALSE && space.hasRoute(boat, state.boat)) {
        BitSet step = bdd.anyStep(layer[boat], space.relation(boat, state.boat), only);
        if (step != null) {
          path.add(space.encoding().crossing(boat, state.boat, step).reversed());
          return new State(boat, step);
        }
      }
    }
    throw new IllegalStateException("a state has no neighbour in the layer before its own");
  }

  /** The crossings from layer 0 to a state that first appears at some depth. */
  List<FoldedCrossing> pathTo(State state, int depth) {
    List<FoldedCrossing> back = pathBack(state, depth);
    List<FoldedCrossing> path = new ArrayList<>();
    for (int i = back.size() - 1; i >= 0; i--) {
      path.add(back.get(i).reversed());
    }
    return path;
  }
}
