package solve.search.heuristic.bound;

import java.util.List;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.State;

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

  /** The regions, as a bit for each place. */
  private final long[] sets;

  CutBound(Model model, List<AdditiveMeasure> measures, long[] sets) {
    this.model = model;
    this.measures = measures;
    this.sets = sets;
  }

  /**
   * For each distance from an outermost place, the places within it and the places beyond it. On
   * the line A - B - C these are A, BC, AB and C: one region for each route and direction.
   */
  static long[] layers(Model model) {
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
    Region[] regions = Region.all(model, state, measures, sets);
    return (load, enough) -> load.cost() + model.leastCost(crossingsAfter(load, regions));
  }

  private long crossingsAfter(Load load, Region[] regions) {
    long endingOutside = 0;
    long[] extraToEndAt = new long[model.places()];
    for (int set = 0; set < sets.length; set++) {
      Region region = regions[set].after(model, load);
      endingOutside += region.entries(false);
      long extra = region.entries(true) - region.entries(false);
      for (long rest = sets[set]; rest != 0; rest &= rest - 1) {
        extraToEndAt[Long.numberOfTrailingZeros(rest)] += extra;
      }
    }
    long fewest = Model.IMPOSSIBLE;
    for (int end = 0; end < extraToEndAt.length; end++) {
      if (model.boatMayEndAt(end)) {
        fewest = Math.min(fewest, endingOutside + extraToEndAt[end]);
      }
    }
    return fewest;
  }

  @Override
  public int effort() {
    return 12 * measures.size() + 2 * sets.length;
  }
}
