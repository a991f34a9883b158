package solve.backend.heuristic.bound;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import solve.backend.heuristic.model.Kind;
import solve.backend.heuristic.model.Load;
import solve.backend.heuristic.model.Model;
import solve.backend.heuristic.model.PathCost;
import solve.backend.heuristic.model.State;

/**
 * Counts the crossings that {@link Traffic} demands. It takes some regions of which no crossing
 * enters two, so that their entries add up, and it tries each place for the boat to end at.
 *
 * <p>Say that a pilot at A carries one car at a time, and that two cars must go from B to C. The
 * boat must enter C twice to bring them, and B twice so as to leave it twice. That is 4 crossings.
 */
final class CutBound implements LowerBound {
  private final Model model;
  private final List<AdditiveMeasure> measures;

  /** Each has a bit for each of its places. */
  private final long[] regions;

  /** The least time that a crossing takes. */
  private final long quickest;

  private CutBound(Model model, List<AdditiveMeasure> measures, long[] regions) {
    this.model = model;
    this.measures = measures;
    this.regions = regions;
    this.quickest =
        IntStream.range(0, model.kinds())
            .mapToObj(model::kind)
            .filter(Kind::rows)
            .mapToLong(Kind::time)
            .min()
            .orElse(0);
  }

  /** The better of two choices of regions, which on two banks are the same. */
  static LowerBound of(Model model, List<AdditiveMeasure> measures) {
    long[] singlePlaces = IntStream.range(0, model.places()).mapToLong(p -> 1L << p).toArray();
    LowerBound bound = new CutBound(model, measures, singlePlaces);
    long[] layers = layers(model);
    return layers.length <= 2
        ? bound
        : LowerBound.max(new CutBound(model, measures, layers), bound);
  }

  /**
   * For each distance from an outermost place, the places within it and the places beyond it. On
   * the line A - B - C these are A, BC, AB and C: one region for each route and direction.
   */
  private static long[] layers(Model model) {
    int root = 0;
    int farthest = 0;
    for (int from = 0; from < model.places(); from++) {
      for (int to = 0; to < model.places(); to++) {
        if (model.distance(from, to) > farthest && model.distance(from, to) != Model.UNREACHABLE) {
          root = from;
          farthest = model.distance(from, to);
        }
      }
    }
    long[] regions = new long[2 * farthest];
    for (int radius = 0; radius < farthest; radius++) {
      for (int place = 0; place < model.places(); place++) {
        regions[2 * radius + (model.distance(root, place) <= radius ? 0 : 1)] |= 1L << place;
      }
    }
    return regions;
  }

  @Override
  public Estimator from(State state) {
    return new FromState(state);
  }

  @Override
  public int effort() {
    return 5 * measures.size() + regions.length;
  }

  private final class FromState implements Estimator {
    /** For each measure, the traffic of each region. */
    private final List<Traffic[]> traffic = new ArrayList<>();

    /** For each region, its entries if the boat ends outside it, and if the boat ends inside. */
    private final long[][] entries = new long[regions.length][];

    FromState(State state) {
      for (AdditiveMeasure measure : measures) {
        traffic.add(Traffic.of(model, state, measure, regions));
      }
      for (int region = 0; region < regions.length; region++) {
        entries[region] = new long[2];
        for (int measure = 0; measure < measures.size(); measure++) {
          raise(entries[region], region, measure, traffic.get(measure)[region], state.boat());
        }
      }
    }

    @Override
    public long through(Load load, long enough) {
      long endingOutside = 0;
      long[] extra = new long[model.places()];
      for (int region = 0; region < regions.length; region++) {
        long[] needed = entriesAfter(load, region);
        endingOutside += needed[0];
        for (long rest = regions[region]; rest != 0; rest &= rest - 1) {
          extra[Long.numberOfTrailingZeros(rest)] += needed[1] - needed[0];
        }
      }
      long crossings = Traffic.IMPOSSIBLE;
      for (int end = 0; end < extra.length; end++) {
        if (model.boatMayEndAt(end)) {
          crossings = Math.min(crossings, endingOutside + extra[end]);
        }
      }
      if (crossings == Traffic.IMPOSSIBLE) {
        return PathCost.INFINITE;
      }
      crossings = Math.min(crossings, PathCost.MOST_CROSSINGS);
      return load.cost()
          + PathCost.of(crossings * Math.min(quickest, PathCost.MOST_TIME), crossings);
    }

    private long[] entriesAfter(Load load, int region) {
      long places = regions[region];
      boolean enters = Traffic.contains(places, load.to());
      if (enters == Traffic.contains(places, load.from())) {
        return entries[region];
      }
      long[] needed = new long[2];
      for (int measure = 0; measure < measures.size(); measure++) {
        Traffic before = traffic.get(measure)[region];
        Traffic after =
            enters
                ? before.afterEntry(model, measures.get(measure), places, load)
                : before
                    .reversed()
                    .afterEntry(model, measures.get(measure), ~places, load)
                    .reversed();
        raise(needed, region, measure, after, load.to());
      }
      return needed;
    }

    /** Raises a region's two numbers of entries to what one measure demands. */
    private void raise(long[] needed, int region, int measure, Traffic demand, int boat) {
      int inside = Traffic.contains(regions[region], boat) ? 1 : 0;
      needed[0] = Math.max(needed[0], demand.entries(measures.get(measure), inside));
      needed[1] = Math.max(needed[1], demand.entries(measures.get(measure), inside - 1));
    }
  }
}
