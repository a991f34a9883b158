package solve.search.heuristic.bound;

import java.util.ArrayList;
import java.util.List;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.State;

/**
 * Counts the entries into each place, as {@link CutBound} does, and adds the detours to groups of
 * places whose errands are all among themselves. The boat's first arrival in such a group delivers
 * nothing.
 *
 * <p>Say that a pilot at A must swap two cars between A and B, and two between C and D. The cuts
 * count four crossings, but the way from one pair to the other is a fifth. This is also what keeps
 * the search from finishing a round too early, with a part of it left behind.
 */
final class DetourBound implements LowerBound {
  private final Model model;
  private final List<AdditiveMeasure> measures;

  DetourBound(Model model, List<AdditiveMeasure> measures) {
    this.model = model;
    this.measures = measures;
  }

  @Override
  public Estimator from(State state) {
    Region[] places = Region.all(model, state, measures, Region.singles(model));
    List<Long> groups = groupsWithoutBoat(state);
    long fewest = Model.IMPOSSIBLE;
    for (int end = 0; end < places.length; end++) {
      if (model.boatMayEndAt(end)) {
        fewest = Math.min(fewest, crossings(places, groups, end));
      }
    }
    long cost = model.leastCost(fewest);
    return (load, enough) -> Math.max(cost, load.cost());
  }

  private static long crossings(Region[] places, List<Long> groups, int end) {
    long crossings = 0;
    long withSpareEntry = 0;
    for (int place = 0; place < places.length; place++) {
      long entries = places[place].entries(place == end);
      crossings += entries;
      withSpareEntry |= entries > places[place].deliveries() ? 1L << place : 0;
    }
    for (long group : groups) {
      crossings += (group & withSpareEntry) == 0 ? 1 : 0;
    }
    return crossings;
  }

  /** The connected components of the errands, as a bit for each place, but for the boat's own. */
  private List<Long> groupsWithoutBoat(State state) {
    List<Long> groups = new ArrayList<>();
    for (int place = 0; place < model.places(); place++) {
      long joined = 0;
      for (int kind = 0; kind < model.kinds(); kind++) {
        if (state.count(place, kind) > 0 && model.kind(kind).mustLeave(place)) {
          joined |= (1L << place) | (1L << model.kind(kind).goal());
        }
      }
      for (int group = groups.size() - 1; group >= 0; group--) {
        if ((groups.get(group) & joined) != 0) {
          joined |= groups.remove(group);
        }
      }
      if (joined != 0) {
        groups.add(joined);
      }
    }
    groups.removeIf(group -> Traffic.contains(group, state.boat()));
    return groups;
  }

  @Override
  public int effort() {
    return 1;
  }
}
