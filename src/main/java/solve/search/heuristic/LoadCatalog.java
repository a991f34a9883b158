package solve.search.heuristic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Objective;
import solve.puzzle.Undefined;
import solve.space.Constraint;
import solve.space.FoldedCrossing;
import solve.space.LoweredRules;
import solve.space.Moves;
import solve.space.RiverSpace;
import solve.space.StateLayout;

/**
 * Every load that could cross in some state, with its cost. The loads obey the rules in the boat,
 * but not the rules ashore.
 *
 * <p>Small counters are treated as part of the boat's place. A <em>stop</em> is a place together
 * with the values of those counters, and each load leads from one stop to another.
 */
final class LoadCatalog {
  static final int MAX_LOADS = 1 << 20;

  /** Counters are followed as long as together they have at most this many values. */
  private static final int MAX_COUNTER_VALUES = 24;

  /** A load between two stops, and what it adds to the minimized number. */
  record PricedLoad(Load load, int fromStop, int toStop, long cost) {}

  final List<PricedLoad> entries = new ArrayList<>();

  /** Each stop, as the boat's place followed by the values of the counters. */
  final List<List<Long>> stops = new ArrayList<>();

  private final Map<List<Long>, Integer> stopNumbers = new HashMap<>();
  private final Model model;
  private final RiverSpace afloat;

  private LoadCatalog(Model model) {
    this.model = model;
    int values = model.budget.tuning().size(MAX_COUNTER_VALUES, 1);
    LoweredRules rules =
        model.rules.relaxed(
            model.puzzle, reading -> !(reading instanceof Expression.Ashore), values);
    List<Constraint> inBoat =
        rules.constraints().stream()
            .filter(Constraint::inBoat)
            .map(rule -> new Constraint(rule.danger(), 0, true))
            .toList();
    LoweredRules aboard = new LoweredRules(inBoat, rules.counters(), rules.cost(), null);
    this.afloat = new RiverSpace(model.puzzle, aboard, model.space.classes());
  }

  /** Lists the loads from every stop that can be reached, or returns null if they are no use. */
  static @Nullable LoadCatalog of(Model model) {
    LoadCatalog catalog = new LoadCatalog(model);
    catalog.stopOf(new StateView(model));
    Moves moves = catalog.afloat.successors(model.budget);
    try {
      for (int stop = 0; stop < catalog.stops.size(); stop++) {
        for (int from = 0; from < model.places; from++) {
          if (model.puzzle.hasBoatsEverywhere() || from == catalog.placeOf(stop)) {
            catalog.addLoads(stop, from, moves);
          }
        }
      }
    } catch (Undefined e) {
      // An expression has no value for some load, which the real puzzle may never allow.
      return null;
    }
    // With a load that costs nothing, there is no limit to how long the cheapest plan may be.
    boolean hasFreeLoad = catalog.entries.stream().anyMatch(entry -> entry.cost == 0);
    return catalog.entries.size() > MAX_LOADS || hasFreeLoad ? null : catalog;
  }

  /** Adds the crossings from the state in which everyone is at the boat's place. */
  private void addLoads(int stop, int from, Moves moves) {
    StateLayout layout = afloat.layout();
    long[] state = layout.everyoneAt(from);
    layout.addToBoat(state, from);
    for (int counter = 0; counter < afloat.rules().counters().size(); counter++) {
      layout.addToCounter(state, counter, stops.get(stop).get(counter + 1));
    }
    moves.of(state);
    while (entries.size() <= MAX_LOADS && moves.next()) {
      if (moves.move().from() == from) {
        long[] target = moves.neighbour();
        int next = stopAt(layout.boat(target), counter -> layout.counter(target, counter));
        long cost = model.minimizes(Objective.CROSSINGS) ? 1 : moves.cost();
        cost = Math.min(cost, model.costs.maxAmount());
        entries.add(new PricedLoad(loadOf(moves.move()), stop, next, cost));
        model.budget.work(60);
      }
    }
  }

  private Load loadOf(FoldedCrossing crossing) {
    Load load = Load.empty(model, crossing.from(), crossing.to());
    for (FoldedCrossing.Part part : crossing.parts()) {
      for (int copy = 0; copy < part.families(); copy++) {
        load = load.with(model, model.kindOf[part.group().example(0)]);
      }
    }
    return load.closed();
  }

  int placeOf(int stop) {
    return stops.get(stop).get(0).intValue();
  }

  int stopOf(StateView state) {
    return stopAt(state.boat(), state::counter);
  }

  private int stopAt(int boat, IntToLongFunction counters) {
    List<Long> stop = new ArrayList<>(List.of((long) boat));
    for (int counter = 0; counter < afloat.rules().counters().size(); counter++) {
      boolean isFollowed = afloat.rules().counters().get(counter).max() > 0;
      stop.add(isFollowed ? counters.applyAsLong(counter) : 0);
    }
    if (stopNumbers.putIfAbsent(stop, stops.size()) == null) {
      stops.add(stop);
    }
    return stopNumbers.getOrDefault(stop, 0);
  }
}
