package solve.search.heuristic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import solve.puzzle.Goal;
import solve.search.heuristic.Model.Kind;

/**
 * Counts how often the boat must enter each of some regions, to bring in the heads, the passengers
 * and the weight that belong there. It is cheap enough for many thousands of travellers.
 *
 * <p>Say that a pilot at A carries one car at a time, and that two cars must go from B to C. The
 * boat must enter C twice to bring them, and B twice so as to leave it twice. That is 4 crossings.
 */
final class CutBound implements LowerBound {
  /** Stands for the crossings of a plan that cannot exist. A hundred of it can still be added. */
  private static final long IMPOSSIBLE = 1L << 54;

  /** Amounts up to this can be added over the whole cast without overflow. */
  private static final long MAX_AMOUNT = 1L << 38;

  /**
   * An amount for each kind, such as its weight.
   *
   * @param largest the largest of the amounts
   * @param least no load holds less, since it needs a crew
   * @param most no load holds more
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
  private record Gauge(long[] amounts, long largest, long least, long most) {}

  /**
   * How much of a gauge has still to cross the border of a region.
   *
   * <p>Say that a weight of 55 must come in, and that a load weighs from 1 to 11. Each time that
   * the boat leaves it takes at least 1 away again. If it starts outside and ends inside, n entries
   * net at most 11n - (n - 1), so there must be 6 of them.
   *
   * @param in what is outside and must end inside
   * @param out what is inside and must end outside
   * @param netIn the least by which the amount inside must grow, which may be below 0
   * @param netOut the same for the amount outside
   */
  private record Traffic(Gauge gauge, long in, long out, long netIn, long netOut) {
    /** The traffic of the region that consists of all the other places. */
    Traffic reversed() {
      return new Traffic(gauge, out, in, netOut, netIn);
    }

    /** The fewest entries that bring in what must come in. */
    long deliveries() {
      return trips(in, gauge.most);
    }

    /** The fewest entries of a boat that leaves {@code surplus} (1, 0 or -1) more times. */
    long entries(int surplus) {
      long toTakeOut = trips(out, gauge.most) - surplus;
      long net = Math.max(netIn + surplus * gauge.least, netOut - surplus * gauge.most);
      return Math.max(Math.max(deliveries(), toTakeOut), trips(net, gauge.most - gauge.least));
    }

    private static long trips(long amount, long each) {
      if (amount <= 0) {
        return 0;
      }
      return each == 0 ? IMPOSSIBLE + 1 : Math.min((amount - 1) / each + 1, Integer.MAX_VALUE);
    }
  }

  /** The fewest entries into a region if the boat ends outside it or inside it. */
  private record Entries(long endingOutside, long endingInside) {}

  private final Model model;
  private final Gauge[] gauges;
  private final long[] regions;
  private final boolean allRowersTire;

  private CutBound(Model model, List<Gauge> gauges, long[] regions) {
    this.model = model;
    this.gauges = gauges.toArray(new Gauge[0]);
    this.regions = regions;
    boolean tire =
        Arrays.stream(model.kinds).allMatch(one -> !one.rows() || one.tripsCounter() >= 0);
    this.allRowersTire = model.crew > 0 && tire;
  }

  /** One bound for each way to divide the map into regions. */
  static List<LowerBound> allOf(Model model) {
    List<Gauge> gauges = gauges(model);
    LowerBound places = new CutBound(model, gauges, model.singlePlaces());
    return model.places == 2
        ? List.of(places)
        : List.of(new CutBound(model, gauges, model.layers()), places);
  }

  private static List<Gauge> gauges(Model model) {
    List<Gauge> gauges = new ArrayList<>(List.of(gauge(model, kind -> 1, model.seats)));
    long crewWeight = leastOfRowers(model, Kind::weight, model.crew);
    if (Arrays.stream(model.kinds).anyMatch(kind -> !kind.rows())) {
      int fit = model.howManyFit(kind -> !kind.rows(), Math.max(0, model.capacity - crewWeight));
      int most = Math.max(0, Math.min(fit, model.seats - model.crew));
      gauges.add(gauge(model, kind -> kind.rows() ? 0 : 1, most));
    }
    if (model.capacity > 0) {
      long unit = model.capacity / MAX_AMOUNT + 1;
      gauges.add(gauge(model, kind -> kind.weight() / unit, model.capacity / unit));
    }
    // No load holds one who is too heavy for the lightest crew, so none of them can be moved.
    long otherRowers = leastOfRowers(model, Kind::weight, model.crew - 1);
    ToLongFunction<Kind> tooHeavy =
        kind -> kind.weight() + (kind.rows() ? otherRowers : crewWeight) > model.capacity ? 1 : 0;
    if (Arrays.stream(model.kinds).mapToLong(tooHeavy).sum() > 0) {
      gauges.add(gauge(model, tooHeavy, 0));
    }
    return gauges;
  }

  private static Gauge gauge(Model model, ToLongFunction<Kind> amount, long most) {
    long[] amounts = Arrays.stream(model.kinds).mapToLong(amount).toArray();
    long least = Math.min(most, leastOfRowers(model, amount, model.crew));
    return new Gauge(amounts, Arrays.stream(amounts).max().orElse(0), least, most);
  }

  /** The least total amount of the given number of rowers, or of as many as fit the boat. */
  private static long leastOfRowers(Model model, ToLongFunction<Kind> amount, int rowers) {
    int wanted = Math.max(0, Math.min(rowers, model.seats));
    List<Long> amounts = new ArrayList<>();
    for (Kind kind : model.kinds) {
      for (int copy = 0; kind.rows() && copy < Math.min(wanted, kind.count()); copy++) {
        amounts.add(amount.applyAsLong(kind));
      }
    }
    amounts.sort(null);
    long total = 0;
    for (long one : amounts.subList(0, Math.min(wanted, amounts.size()))) {
      total = Math.min(total + one, PathCost.INFINITE);
    }
    return total;
  }

  @Override
  public Estimate at(StateView state) {
    return new AtState(state);
  }

  /** The traffic of each region and gauge in one state, and the entries that it demands. */
  private final class AtState implements Estimate {
    private final Traffic[][] traffic = new Traffic[regions.length][gauges.length];
    private final Entries[] entries = new Entries[regions.length];

    /** A bound that holds whatever the load. */
    private final long byAnyLoad;

    AtState(StateView state) {
      // For each place and goal, the amount of each gauge. The last goal stands for "anywhere".
      long[][] waiting = new long[model.places * (model.places + 1)][];
      for (int kind = 0; kind < model.kinds.length; kind++) {
        int goal =
            model.kinds[kind].goal() == Goal.ANYWHERE ? model.places : model.kinds[kind].goal();
        for (int place = 0; place < model.places; place++) {
          if (place != goal && state.count(place, kind) > 0) {
            add(kind, state.count(place, kind), waiting, goal * model.places + place);
          }
        }
      }
      for (int gauge = 0; gauge < gauges.length; gauge++) {
        findTraffic(gauge, waiting);
      }
      for (int region = 0; region < regions.length; region++) {
        entries[region] = entries(traffic[region], Model.contains(regions[region], state.boat()));
      }
      boolean hasDetours = model.places > 2 && !model.puzzle.hasBoatsEverywhere();
      long withDetours =
          hasDetours && Arrays.equals(regions, model.singlePlaces())
              ? cost(crossingsWithDetours(errandGroups(waiting, state.boat())))
              : 0;
      byAnyLoad = runsOutOfRowers(state) ? PathCost.INFINITE : withDetours;
    }

    /**
     * Whether the rowers have too few trips left to crew the entries of some region. With five
     * trips, a rower who must get across can come back twice.
     */
    private boolean runsOutOfRowers(StateView state) {
      for (int region = 0; allRowersTire && region < regions.length; region++) {
        long entriesLeft = 0;
        for (int kind = 0; kind < model.kinds.length; kind++) {
          Kind one = model.kinds[kind];
          if (one.rows()) {
            int startsInside = Model.contains(regions[region], state.placeOf(kind)) ? 1 : 0;
            int endsInside =
                one.goal() == Goal.ANYWHERE || Model.contains(regions[region], one.goal()) ? 1 : 0;
            entriesLeft += Math.max(0, state.tripsLeft(kind) - startsInside + endsInside) / 2;
          }
        }
        if (Math.min(entries[region].endingOutside, entries[region].endingInside)
            > entriesLeft / model.crew) {
          return true;
        }
      }
      return false;
    }

    private void add(int kind, int count, long[][] waiting, int errand) {
      if (waiting[errand] == null) {
        waiting[errand] = new long[gauges.length];
      }
      for (int gauge = 0; gauge < gauges.length; gauge++) {
        waiting[errand][gauge] += count * gauges[gauge].amounts[kind];
      }
    }

    private void findTraffic(int gauge, long[][] waiting) {
      long[] in = new long[regions.length];
      long[] out = new long[regions.length];
      long[] freeInside = new long[regions.length];
      long[] freeOutside = new long[regions.length];
      for (int errand = 0; errand < waiting.length; errand++) {
        int goal = errand / model.places;
        for (int i = 0; waiting[errand] != null && i < regions.length; i++) {
          boolean inside = Model.contains(regions[i], errand % model.places);
          if (goal == model.places) {
            (inside ? freeInside : freeOutside)[i] += waiting[errand][gauge];
          } else if (inside != Model.contains(regions[i], goal)) {
            (inside ? out : in)[i] += waiting[errand][gauge];
          }
        }
      }
      for (int i = 0; i < regions.length; i++) {
        long net = in[i] - out[i];
        traffic[i][gauge] =
            new Traffic(gauges[gauge], in[i], out[i], net - freeInside[i], -net - freeOutside[i]);
      }
    }

    private Entries entries(Traffic[] ofRegion, boolean boatInside) {
      if (model.puzzle.hasBoatsEverywhere()) {
        return new Entries(deliveries(ofRegion), deliveries(ofRegion));
      }
      long endingOutside = 0;
      long endingInside = 0;
      for (Traffic one : ofRegion) {
        endingOutside = Math.max(endingOutside, one.entries(boatInside ? 1 : 0));
        endingInside = Math.max(endingInside, one.entries(boatInside ? 0 : -1));
      }
      return new Entries(endingOutside, endingInside);
    }

    private long deliveries(Traffic[] ofRegion) {
      long deliveries = 0;
      for (Traffic one : ofRegion) {
        deliveries = Math.max(deliveries, one.deliveries());
      }
      return deliveries;
    }

    /** Tries each place for the boat to end at. */
    @Override
    public long through(Load load, long enough) {
      if (byAnyLoad > enough) {
        return byAnyLoad;
      }
      long endingOutside = 0;
      long[] extraToEndAt = new long[model.places];
      for (int region = 0; region < regions.length; region++) {
        Entries after = entriesAfter(load, region);
        endingOutside += after.endingOutside;
        for (long rest = regions[region]; rest != 0; rest &= rest - 1) {
          extraToEndAt[Long.numberOfTrailingZeros(rest)] +=
              after.endingInside - after.endingOutside;
        }
      }
      long fewest = IMPOSSIBLE;
      for (int end = 0; end < model.places; end++) {
        if (model.space.goal().boatMayEndAt(end)) {
          fewest = Math.min(fewest, endingOutside + extraToEndAt[end]);
        }
      }
      return Math.max(byAnyLoad, model.costs.of(load) + cost(fewest));
    }

    private long cost(long crossings) {
      return crossings >= IMPOSSIBLE ? PathCost.INFINITE : model.leastCost(crossings);
    }

    private Entries entriesAfter(Load load, int region) {
      boolean enters = Model.contains(regions[region], load.to());
      if (enters == Model.contains(regions[region], load.from())) {
        return entries[region];
      }
      Traffic[] after = new Traffic[gauges.length];
      for (int gauge = 0; gauge < after.length; gauge++) {
        Traffic now = traffic[region][gauge];
        after[gauge] =
            enters
                ? afterEntry(now, regions[region], load)
                : afterEntry(now.reversed(), ~regions[region], load).reversed();
      }
      return entries(after, enters);
    }

    /** What is left after a load has entered, if its open seats are put to the best use. */
    private Traffic afterEntry(Traffic before, long region, Load load) {
      Gauge gauge = before.gauge;
      long aboard = 0;
      long delivered = 0;
      long strayed = 0;
      for (int kind : load.kinds()) {
        int goal = model.kinds[kind].goal();
        aboard += gauge.amounts[kind];
        if (goal != Goal.ANYWHERE && Model.contains(region, goal)) {
          delivered += gauge.amounts[kind];
        } else if (goal != Goal.ANYWHERE) {
          strayed += gauge.amounts[kind];
        }
      }
      long more = Math.max(0, Math.min(gauge.most - aboard, load.openSeats() * gauge.largest));
      long in = before.in - delivered - more;
      long netIn = before.netIn - aboard - more;
      return new Traffic(gauge, in, before.out + strayed, netIn, before.netOut + aboard);
    }

    /**
     * Adds a detour to each group of places whose errands are all among themselves, because the
     * boat's first arrival in such a group delivers nothing. Each region must be a single place.
     *
     * <p>Say that a pilot at A must swap two cars between A and B, and two between C and D. The
     * entries add up to four crossings, but the way from one pair to the other is a fifth. This
     * also keeps the search from finishing a round too early, with a part of it left behind.
     */
    private long crossingsWithDetours(List<Long> groups) {
      long fewest = IMPOSSIBLE;
      for (int end = 0; end < model.places; end++) {
        long crossings = 0;
        long withSpareEntry = 0;
        for (int place = 0; place < model.places; place++) {
          long needed = place == end ? entries[place].endingInside : entries[place].endingOutside;
          crossings += needed;
          withSpareEntry |= needed > deliveries(traffic[place]) ? 1L << place : 0;
        }
        for (long group : groups) {
          crossings += (group & withSpareEntry) == 0 ? 1 : 0;
        }
        fewest = model.space.goal().boatMayEndAt(end) ? Math.min(fewest, crossings) : fewest;
      }
      return fewest;
    }

    /** The sets of places that errands connect, except for the set that has the boat. */
    private List<Long> errandGroups(long[][] waiting, int boat) {
      List<Long> groups = new ArrayList<>();
      for (int errand = 0; errand < model.places * model.places; errand++) {
        if (waiting[errand] != null) {
          long joined = (1L << (errand / model.places)) | (1L << (errand % model.places));
          for (int group = groups.size() - 1; group >= 0; group--) {
            joined |= (groups.get(group) & joined) != 0 ? groups.remove(group) : 0;
          }
          groups.add(joined);
        }
      }
      groups.removeIf(group -> Model.contains(group, boat));
      return groups;
    }

    @Override
    public int effort() {
      return 4 + 5 * gauges.length + regions.length;
    }
  }
}
