package solve.search.heuristic.bound;

import java.util.Arrays;
import java.util.List;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.State;

/** Some places, in one state, and how often the {@link Traffic} of all the measures enters them. */
final class Region {
  /** A bit for each place. */
  private final long places;

  private final Traffic[] traffic;

  // The fewest entries, by where the boat ends.
  private long endingOutside;
  private long endingInside;

  private Region(long places, Traffic[] traffic, int boat) {
    this.places = places;
    this.traffic = traffic;
    int inside = contains(boat) ? 1 : 0;
    for (Traffic one : traffic) {
      endingOutside = Math.max(endingOutside, one.entries(inside));
      endingInside = Math.max(endingInside, one.entries(inside - 1));
    }
  }

  static Region[] all(Model model, State state, List<AdditiveMeasure> measures, long[] sets) {
    Traffic[][] traffic = new Traffic[sets.length][measures.size()];
    for (int measure = 0; measure < measures.size(); measure++) {
      Traffic[] each = Traffic.of(model, state, measures.get(measure), sets);
      for (int set = 0; set < sets.length; set++) {
        traffic[set][measure] = each[set];
      }
    }
    Region[] regions = new Region[sets.length];
    Arrays.setAll(regions, set -> new Region(sets[set], traffic[set], state.boat()));
    return regions;
  }

  /** Each place by itself. */
  static long[] singles(Model model) {
    long[] sets = new long[model.places()];
    Arrays.setAll(sets, place -> 1L << place);
    return sets;
  }

  boolean contains(int place) {
    return Traffic.contains(places, place);
  }

  /** The same places after a crossing. */
  Region after(Model model, Load load) {
    boolean enters = contains(load.to());
    if (enters == contains(load.from())) {
      return this;
    }
    Traffic[] after = new Traffic[traffic.length];
    for (int i = 0; i < after.length; i++) {
      after[i] =
          enters
              ? traffic[i].afterEntry(model, places, load)
              : traffic[i].reversed().afterEntry(model, ~places, load).reversed();
    }
    return new Region(places, after, load.to());
  }

  /** The fewest times that the boat enters, if it ends outside or inside. */
  long entries(boolean endsInside) {
    return endsInside ? endingInside : endingOutside;
  }

  /** The fewest times that it enters with someone who must end here. */
  long deliveries() {
    long deliveries = 0;
    for (Traffic one : traffic) {
      deliveries = Math.max(deliveries, one.deliveries());
    }
    return deliveries;
  }
}
