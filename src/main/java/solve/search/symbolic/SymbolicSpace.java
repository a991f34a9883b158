package solve.search.symbolic;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.search.symbolic.StateSet.State;
import solve.search.symbolic.bdd.Bdd;
import solve.search.symbolic.bdd.RelationalProduct;
import solve.space.FoldedCrossing;

/**
 * A puzzle as diagrams. A crossing is a step of its route's relation between two legal states. The
 * same load can always go back, so one space serves the searches from both ends.
 */
record SymbolicSpace(
    Bdd bdd,
    Encoding encoding,
    List<Route> routes,
    StateSet legal,
    StateSet start,
    StateSet goals) {
  /** The diagram of just one state. */
  int only(BitSet values) {
    return bdd.cube(encoding.stateVariables, values);
  }

  StateSet setOf(State state) {
    return legal.emptied().with(state.boat(), only(state.values()));
  }

  /** The legal states to which a route leads from those of a set. */
  int image(StateSet set, Route route) {
    return new RelationalProduct(bdd)
        .image(set.at(route.from()), route.relation(), legal.at(route.to()));
  }

  /** One of some states that is a crossing away from one of some others, if there is one. */
  @Nullable State anyNextTo(StateSet some, StateSet others) {
    for (Route route : routes) {
      BitSet step = anyStep(some.at(route.from()), route.relation(), others.at(route.to()));
      if (step != null) {
        return new State(route.from(), step);
      }
    }
    return null;
  }

  private @Nullable BitSet anyStep(int sources, int relation, int targets) {
    BitSet values = new BitSet();
    return new RelationalProduct(bdd).findStep(sources, relation, targets, values) ? values : null;
  }

  /** A crossing that leads from a state to one of its neighbours. */
  FoldedCrossing crossing(State before, State after) {
    if (before.boat() > after.boat()) {
      return crossing(after, before).reversed();
    }
    Predicate<Route> joins = way -> way.from() == before.boat() && way.to() == after.boat();
    Route route = routes.stream().filter(joins).findFirst().orElseThrow();
    BitSet step = anyStep(only(before.values()), route.withLoads(), only(after.values()));
    return encoding.crossing(route.from(), route.to(), requireNonNull(step));
  }

  /**
   * The crossings from one place to another, with loads that the boat may take.
   *
   * @param relation a diagram over the state before and the state after
   * @param withLoads a diagram that has the load as well, for the way from the lower-numbered place
   */
  record Route(int from, int to, int relation, int withLoads) {}
}
