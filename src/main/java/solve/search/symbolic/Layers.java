package solve.search.symbolic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import solve.search.symbolic.StateSet.State;
import solve.search.symbolic.SymbolicSpace.Route;
import solve.space.FoldedCrossing;

/**
 * Breadth-first search from one end. Layer d holds the states that are at most d crossings away.
 * Leaving the nearer ones in costs nothing: the diagrams are no larger, and most of their images
 * are still in the cache. A method that is interrupted has changed nothing.
 */
final class Layers {
  private final SymbolicSpace space;
  private final List<StateSet> layers;
  private boolean complete;

  Layers(SymbolicSpace space, StateSet first) {
    this(space, List.of(), first);
  }

  private Layers(SymbolicSpace space, List<StateSet> earlier, StateSet last) {
    this.space = space;
    this.layers = new ArrayList<>(earlier);
    layers.add(last.kept());
    this.complete = last.any() == null;
  }

  int depth() {
    return layers.size() - 1;
  }

  StateSet last() {
    return layers.get(depth());
  }

  /** Whether the last layer holds every state that can be reached. */
  boolean isComplete() {
    return complete;
  }

  /** The routes from the places where the last layer has new states. */
  List<Route> routesOnward() {
    StateSet before = depth() == 0 ? last().emptied() : layers.get(depth() - 1);
    return space.routes().stream()
        .filter(route -> last().at(route.from()) != before.at(route.from()))
        .toList();
  }

  /** Adds a layer, or finds that there is nothing to add. */
  void expand() {
    StateSet next = last();
    for (Route route : routesOnward()) {
      int image = space.image(last(), route);
      next = next.with(route.to(), space.bdd().or(next.at(route.to()), image));
    }
    complete = next.isSameAs(last());
    if (!complete) {
      layers.add(next.kept());
    }
  }

  /** A copy that goes on from just one state at each place, which is much like a model. */
  Layers narrowedToward(StateSet models) {
    BitSet model = requireNonNull(models.any()).values();
    StateSet few = last();
    for (Route route : routesOnward()) {
      BitSet one = space.bdd().anyOf(last().at(route.from()), model);
      few = few.with(route.from(), space.only(one));
    }
    return new Layers(space, layers.subList(0, depth()), few);
  }

  /** A path from layer 0 to a state that first appears at some depth, found by walking back. */
  List<FoldedCrossing> pathTo(State state, int depth) {
    List<FoldedCrossing> path = new ArrayList<>();
    State at = state;
    for (int nearer = depth - 1; nearer >= 0; nearer--) {
      State before = requireNonNull(space.anyNextTo(layers.get(nearer), space.setOf(at)));
      path.add(space.crossing(before, at));
      at = before;
    }
    Collections.reverse(path);
    return path;
  }
}
