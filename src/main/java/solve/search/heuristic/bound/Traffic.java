package solve.search.heuristic.bound;

import solve.puzzle.Goal;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.State;

/**
 * How much of a measure has still to cross the border of a region, which is a set of places.
 *
 * <p>Say that a weight of 55 must come in, and that a load weighs from 1 to 11. Each time that the
 * boat leaves it takes at least 1 away again. If it starts outside and ends inside, n entries net
 * at most 11n - (n - 1), so there must be 6 of them.
 *
 * @param in what is outside and must end inside
 * @param out what is inside and must end outside
 * @param netIn the least by which the amount inside must grow, which may be below 0
 * @param netOut the same for the amount outside
 */
record Traffic(AdditiveMeasure measure, long in, long out, long netIn, long netOut) {

  static boolean contains(long region, int place) {
    return ((region >>> place) & 1) == 1;
  }

  /** The traffic of each region in a state. */
  static Traffic[] of(Model model, State state, AdditiveMeasure measure, long[] regions) {
    long[] in = new long[regions.length];
    long[] out = new long[regions.length];
    long[] freeInside = new long[regions.length];
    long free = 0;
    for (int place = 0; place < model.places(); place++) {
      for (int kind = 0; kind < model.kinds(); kind++) {
        long amount = state.count(place, kind) * measure.amount(kind);
        int goal = model.kind(kind).goal();
        free += goal == Goal.ANYWHERE ? amount : 0;
        for (int i = 0; amount > 0 && goal != place && i < regions.length; i++) {
          boolean inside = contains(regions[i], place);
          if (goal == Goal.ANYWHERE) {
            freeInside[i] += inside ? amount : 0;
          } else if (inside != contains(regions[i], goal)) {
            (inside ? out : in)[i] += amount;
          }
        }
      }
    }
    Traffic[] traffic = new Traffic[regions.length];
    for (int i = 0; i < regions.length; i++) {
      long net = in[i] - out[i];
      traffic[i] =
          new Traffic(measure, in[i], out[i], net - freeInside[i], -net - (free - freeInside[i]));
    }
    return traffic;
  }

  /** What is left after a load has entered. Its open seats are taken to be put to the best use. */
  Traffic afterEntry(Model model, long region, Load load) {
    long aboard = 0;
    long delivered = 0;
    long strayed = 0;
    for (int seat = 0; seat < load.size(); seat++) {
      long amount = measure.amount(load.kind(seat));
      int goal = model.kind(load.kind(seat)).goal();
      aboard += amount;
      if (goal != Goal.ANYWHERE && contains(region, goal)) {
        delivered += amount;
      } else if (goal != Goal.ANYWHERE) {
        strayed += amount;
      }
    }
    long more = measure.room(aboard, load.openSeats());
    return new Traffic(
        measure, in - delivered - more, out + strayed, netIn - aboard - more, netOut + aboard);
  }

  /** The traffic of all the other places. */
  Traffic reversed() {
    return new Traffic(measure, out, in, netOut, netIn);
  }

  /**
   * The fewest times that the boat must enter the region.
   *
   * @param surplus how many more times it leaves than it enters: 1, 0 or -1
   */
  long entries(int surplus) {
    long most = measure.most();
    long least = measure.least();

    long toTakeOut = trips(out, most) - surplus;
    long toNet = trips(Math.max(netIn + surplus * least, netOut - surplus * most), most - least);
    return Math.max(Math.max(deliveries(), toTakeOut), toNet);
  }

  /** The fewest entries that bring in what must come in. */
  long deliveries() {
    return trips(in, measure.most());
  }

  private static long trips(long amount, long each) {
    if (amount <= 0) {
      return 0;
    }
    return each == 0 ? Model.IMPOSSIBLE + 1 : Math.min((amount - 1) / each + 1, Integer.MAX_VALUE);
  }
}
