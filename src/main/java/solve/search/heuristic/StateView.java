package solve.search.heuristic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.space.CrossingJudge;
import solve.space.StateLayout;
import solve.space.SymmetryClass;

/** A state, read in terms of kinds. One view shows one state after another. */
final class StateView {

  private final Model model;
  private final StateLayout layout;
  private final CrossingJudge judge;
  private final int[] counts;

  /** For each kind, the index of its count at the first place. */
  private final int[] firstCount;

  private long[] state;

  StateView(Model model) {
    this.model = model;
    this.layout = model.space.layout();
    this.judge = new CrossingJudge(model.space);
    this.counts = judge.counts();
    this.firstCount = new int[model.kinds.length];
    Arrays.setAll(firstCount, kind -> layout.index(model.kinds[kind].members(), 0));
    this.state = model.space.start();
    judge.setState(state);
  }

  void show(long[] newState) {
    state = newState;
    judge.setState(state);
  }

  long[] state() {
    return state;
  }

  /** The boat's place. With a boat at every place this is 0. */
  int boat() {
    return layout.boat(state);
  }

  int count(int place, int kind) {
    return counts[firstCount[kind] + place];
  }

  /** Where the traveller is, of a kind that has just one. */
  int placeOf(int kind) {
    int place = 0;
    while (count(place, kind) == 0) {
      place++;
    }
    return place;
  }

  /** How many of a kind are outside a region and have their goal in it. */
  int mustEnter(long region, int kind) {
    int goal = model.kinds[kind].goal();
    int outside = 0;
    if (goal != Goal.ANYWHERE && Model.contains(region, goal)) {
      for (int place = 0; place < model.places; place++) {
        outside += Model.contains(region, place) ? 0 : count(place, kind);
      }
    }
    return outside;
  }

  long counter(int index) {
    return layout.counter(state, index);
  }

  long tripsLeft(int kind) {
    int index = model.kinds[kind].tripsCounter();
    return index < 0 ? Long.MAX_VALUE : model.rules.counters().get(index).max() - counter(index);
  }

  /** Whether one of a kind is there to take a route, and has the trips to reach its goal after. */
  boolean canTravel(int kind, int from, int to) {
    return count(from, kind) > 0 && tripsLeft(kind) > model.distanceToGoal(kind, to);
  }

  /** Whether one more of a kind is ashore, and is light enough to join a load. */
  boolean hasRoomFor(int kind, Load load) {
    return load.weight() + model.kinds[kind].weight() <= model.capacity
        && load.countOf(kind) < count(load.from(), kind);
  }

  /** An empty load for each route that a boat can take, first where most remains to be done. */
  List<Load> routes() {
    List<Load> routes = new ArrayList<>();
    for (int from = 0; from < model.places; from++) {
      for (int to = 0; to < model.places; to++) {
        if (model.distances[from][to] == 1
            && (from == boat() || model.puzzle.hasBoatsEverywhere())) {
          routes.add(Load.empty(model, from, to));
        }
      }
    }
    if (routes.size() > 1) {
      long[] remaining = new long[model.places];
      for (int kind = 0; kind < model.kinds.length; kind++) {
        for (int place = 0; place < model.places; place++) {
          remaining[place] += (long) count(place, kind) * model.distanceToGoal(kind, place);
        }
      }
      routes.sort(
          Comparator.<Load>comparingLong(route -> -remaining[route.from()])
              .thenComparingLong(route -> -remaining[route.to()]));
    }
    return routes;
  }

  /** A closed load with its exact amount and its target, or null if it breaks a rule. */
  @Nullable Load judge(Load load) {
    List<SymmetryClass> aboard = new ArrayList<>(load.kinds().length);
    for (int kind : load.kinds()) {
      aboard.add(model.kinds[kind].members());
    }
    if (!judge.allows(load.from(), load.to(), aboard)) {
      return null;
    }
    return load.judged(judge.cost(load.amount()), Arrays.copyOf(judge.target(), state.length));
  }

  /** About how much work it takes to judge a load. */
  long judgingEffort(Load load) {
    return 20 + 3 * judge.effort() + 20L * load.kinds().length + state.length / 4;
  }
}
