package solve.search.heuristic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import solve.budget.Budget;
import solve.puzzle.Expression;
import solve.puzzle.Goal;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.search.Task;
import solve.space.BoatLimits;
import solve.space.Folding;
import solve.space.LoweredRules;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/**
 * What the bounds need to know about a puzzle: its kinds of traveller, its boat and its map, in
 * whole numbers. Kinds are numbered from the hardest to carry to the easiest, which means the
 * slowest first, and among those the heaviest, counting the weight of their companions.
 */
final class Model {
  /** Path costs have room for this many crossings for each traveller and place. */
  private static final long TRIPS_EACH = 32;

  /**
   * Interchangeable travellers. Often there is just one.
   *
   * @param goal a place or {@link Goal#ANYWHERE}
   * @param tripsCounter the counter of the trips that it has made, or -1 if they are not limited
   */
  record Kind(
      SymmetryClass members, long weight, long time, boolean rows, int goal, int tripsCounter) {
    int count() {
      return members.size();
    }
  }

  final RiverSpace space;
  final LoweredRules rules;
  final Puzzle puzzle;

  /** The budget of the search that this model was made for, to which its bounds charge too. */
  final Budget budget;

  final Kind[] kinds;

  /** For each traveller of the cast, their kind. An empty crowd has none, and gets 0. */
  final int[] kindOf;

  final int places;
  final long capacity;
  final int crew;

  /** The most travellers who fit in the boat, by either of its limits. */
  final int seats;

  /** The most who fit in the boat, of those who have a goal. A torch, say, takes none of these. */
  final int seatsToGoals;

  /** No plan may have a greater amount. */
  final long ceiling;

  final PathCost costs;

  /** The fewest crossings between two places, or {@link River#UNREACHABLE}. */
  final int[][] distances;

  private final List<Kind> lightestFirst;

  private final long quickestCrossing;

  Model(Task task, long ceiling, Budget budget) {
    this.budget = budget;
    this.ceiling = ceiling;
    // A load is filled one traveller at a time, so a family cannot be one kind.
    boolean hasFamilies = task.space().classes().stream().anyMatch(group -> group.roles() > 1);
    this.space = hasFamilies ? task.space(Folding.NONE) : task.space();
    this.rules = space.rules();
    this.puzzle = space.puzzle();
    this.kinds = kinds(space);
    this.kindOf = new int[puzzle.cast().size()];
    for (int kind = 0; kind < kinds.length; kind++) {
      for (SymmetryClass.Family one : kinds[kind].members.families()) {
        kindOf[one.member(0)] = kind;
      }
    }
    this.places = puzzle.river().size();
    this.distances = puzzle.river().distances();
    this.capacity = space.limits().capacity();
    this.crew = (int) Math.min(space.limits().crew(), Integer.MAX_VALUE);
    this.lightestFirst =
        Arrays.stream(kinds).sorted(Comparator.comparingLong(Kind::weight)).toList();
    this.seats = (int) Math.min(howManyFit(kind -> true, capacity), space.limits().seats());
    this.seatsToGoals = Math.min(seats, howManyFit(kind -> kind.goal != Goal.ANYWHERE, capacity));
    long crossings = TRIPS_EACH * places * puzzle.everyone().heads();
    this.costs = PathCost.withRoomFor(minimizes(Objective.CROSSINGS) ? Long.MAX_VALUE : crossings);
    long quickest = Arrays.stream(kinds).filter(Kind::rows).mapToLong(Kind::time).min().orElse(0);
    this.quickestCrossing = crew == 0 ? 0 : quickest;
  }

  private static Kind[] kinds(RiverSpace space) {
    int[] tripsCounters = LoweredRules.tripCounters(space.puzzle());
    List<Kind> kinds = new ArrayList<>();
    for (SymmetryClass group : space.classes()) {
      BoatLimits.Burden one = space.limits().burden(group, 1);
      int example = group.example(0);
      int goal = space.goal().placeOf(example);
      kinds.add(
          new Kind(
              group, one.weight(), one.time(), one.rowers() > 0, goal, tripsCounters[example]));
    }
    double[] weights = new double[tripsCounters.length];
    kinds.forEach(kind -> weights[kind.members.example(0)] = kind.weight);
    double[] companions = ofCompanions(space, weights);
    kinds.sort(
        Comparator.comparingLong(Kind::time)
            .thenComparingDouble(kind -> kind.weight + companions[kind.members.example(0)])
            .thenComparingLong(Kind::weight)
            .reversed());
    return kinds.toArray(new Kind[0]);
  }

  /** For each traveller, the greatest amount among their guardians or wards, who tend to go too. */
  static double[] ofCompanions(RiverSpace space, double[] amounts) {
    double[] companions = new double[amounts.length];
    for (Expression.Reading reading : space.rules().readings()) {
      if (reading instanceof Expression.Unguarded wards) {
        for (int ward : wards.who().members()) {
          for (int guardian : wards.guardiansOf(ward).members()) {
            companions[ward] = Math.max(companions[ward], amounts[guardian]);
            companions[guardian] = Math.max(companions[guardian], amounts[ward]);
          }
        }
      }
    }
    return companions;
  }

  /** The most travellers of the chosen kinds who together weigh no more than the given room. */
  int howManyFit(Predicate<Kind> chosen, long room) {
    long heads = 0;
    long left = room;
    for (Kind kind : lightestFirst) {
      if (chosen.test(kind)) {
        long fit = kind.weight == 0 ? kind.count() : Math.min(kind.count(), left / kind.weight);
        heads += fit;
        left -= fit * kind.weight;
      }
    }
    return (int) Math.min(heads, Integer.MAX_VALUE);
  }

  /** The most travellers who can join a load with the given heads and weight. */
  int seatsLeft(int heads, long weight) {
    long lightest = lightestFirst.get(0).weight;
    return (int) Math.min(seats - heads, lightest == 0 ? seats : (capacity - weight) / lightest);
  }

  /** The fewest crossings that take a traveller from a place to its goal. */
  int distanceToGoal(int kind, int place) {
    int goal = kinds[kind].goal;
    return goal == Goal.ANYWHERE ? 0 : distances[place][goal];
  }

  boolean minimizes(Objective objective) {
    return puzzle.scoring().objective() == objective;
  }

  /** The fewest crossings that have seats for the given number of travellers who have a goal. */
  int crossingsFor(int travellers) {
    return travellers <= 0 ? 0 : (travellers - 1) / Math.max(1, seatsToGoals) + 1;
  }

  /** The least {@link PathCost} of the given number of crossings. */
  long leastCost(long crossings) {
    long counted = Math.min(crossings, costs.maxCrossings());
    return costs.of(counted * Math.min(quickestCrossing, costs.maxAmount()), counted);
  }

  // A region is a set of places, as a bit for each. No crossing enters two regions of one of the
  // following lists, so the entries that each region needs can be added up.

  static boolean contains(long region, int place) {
    return ((region >>> place) & 1) == 1;
  }

  /** The region that only the given route enters, or no places if there is another way round. */
  long beyond(int from, int to) {
    long region = 1L << to;
    for (int step = 0; step < places; step++) {
      for (int place = 0; place < places; place++) {
        long routes = puzzle.river().routes().get(place) & ~(place == to ? 1L << from : 0);
        region |= contains(region, place) ? routes : 0;
      }
    }
    return contains(region, from) ? 0 : region;
  }

  /** Each place as a region of its own. */
  long[] singlePlaces() {
    long[] regions = new long[places];
    Arrays.setAll(regions, place -> 1L << place);
    return regions;
  }

  /**
   * For each distance from an outermost place, the places within it and the places beyond it. On
   * the line A - B - C these are A, BC, AB and C: one region for each route and direction.
   */
  long[] layers() {
    int outermost = 0;
    int farthest = 0;
    for (int from = 0; from < places; from++) {
      for (int to = 0; to < places; to++) {
        if (distances[from][to] > farthest && distances[from][to] != River.UNREACHABLE) {
          outermost = from;
          farthest = distances[from][to];
        }
      }
    }
    long[] regions = new long[2 * farthest];
    for (int radius = 0; radius < farthest; radius++) {
      for (int place = 0; place < places; place++) {
        regions[2 * radius + (distances[outermost][place] <= radius ? 0 : 1)] |= 1L << place;
      }
    }
    return regions;
  }
}
