package solve.search.heuristic.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import solve.puzzle.Goal;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.space.BoatLimits;
import solve.space.RiverSpace;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.Folding;
import solve.space.symmetry.PlanUnfolder;
import solve.space.symmetry.SymmetryClass;
import solve.space.tally.Safety;

/**
 * A puzzle in whole numbers. Kinds are numbered from the hardest to carry to the easiest: the
 * slowest first, and among those the heaviest.
 */
public final class Model {
  /** The distance between places that no routes join. */
  public static final int UNREACHABLE = Long.SIZE;

  /** Stands for the crossings of a plan that cannot be. A hundred of it can still be added up. */
  public static final long IMPOSSIBLE = 1L << 54;

  private final RiverSpace space;
  private final List<Kind> kinds = new ArrayList<>();
  private final int[][] distances;
  private final long capacity;
  private final long lightest;
  private final long quickestRower;
  private final int seats;
  private final State start;

  public Model(Puzzle puzzle) {
    this.space = withoutFamilies(puzzle);
    for (SymmetryClass alike : space.classes()) {
      BoatLimits.Burden one = space.limits().burden(alike, 1);
      int goal = puzzle.goal().places().get(alike.example(0));
      kinds.add(new Kind(alike, one.weight(), one.time(), one.rowers() > 0, goal));
    }
    kinds.sort(Comparator.comparingLong(Kind::time).thenComparingLong(Kind::weight).reversed());
    this.distances = distances(puzzle.river());
    this.capacity = space.limits().capacity();
    this.lightest = kinds.stream().mapToLong(Kind::weight).min().orElse(0);
    this.quickestRower = kinds.stream().filter(Kind::rows).mapToLong(Kind::time).min().orElse(0);
    this.seats = (int) Math.min(space.limits().seats(), mostHeadsByWeight());
    this.start = State.start(kinds, puzzle.start());
  }

  /** Lone travellers who are alike are counted together, but a family cannot be one kind. */
  private static RiverSpace withoutFamilies(Puzzle puzzle) {
    RiverSpace folded = new RiverSpace(puzzle, Folding.ALIKE);
    boolean lone = folded.classes().stream().allMatch(alike -> alike.roles() == 1);
    return lone ? folded : new RiverSpace(puzzle, Folding.NONE);
  }

  /** Floyd and Warshall's algorithm. */
  private static int[][] distances(River river) {
    int[][] distances = new int[river.size()][river.size()];
    for (int place = 0; place < river.size(); place++) {
      int from = place;
      Arrays.setAll(distances[from], to -> river.hasRoute(from, to) ? 1 : UNREACHABLE);
      distances[from][from] = 0;
    }
    for (int via = 0; via < river.size(); via++) {
      for (int[] from : distances) {
        for (int to = 0; to < river.size(); to++) {
          from[to] = Math.min(from[to], from[via] + distances[via][to]);
        }
      }
    }
    return distances;
  }

  private long mostHeadsByWeight() {
    long heads = 0;
    long room = capacity;
    for (Kind kind : kinds.stream().sorted(Comparator.comparingLong(Kind::weight)).toList()) {
      long fit = kind.weight() == 0 ? kind.count() : Math.min(kind.count(), room / kind.weight());
      heads += fit;
      room -= fit * kind.weight();
    }
    return Math.min(heads, Integer.MAX_VALUE);
  }

  /** How many kinds there are. */
  public int kinds() {
    return kinds.size();
  }

  public Kind kind(int index) {
    return kinds.get(index);
  }

  public int places() {
    return distances.length;
  }

  /** The fewest crossings between two places, or {@link #UNREACHABLE}. */
  public int distance(int from, int to) {
    return distances[from][to];
  }

  /** The fewest crossings that take a traveller from a place to its goal. */
  public int distanceToGoal(int kind, int place) {
    return kind(kind).mustLeave(place) ? distances[place][kind(kind).goal()] : 0;
  }

  public long capacity() {
    return capacity;
  }

  /** The most travellers who fit in the boat, by either of its limits. */
  public int seats() {
    return seats;
  }

  int seatsLeft(int heads, long weight) {
    long byWeight = lightest == 0 ? seats : (capacity - weight) / lightest;
    return (int) Math.min(seats - heads, byWeight);
  }

  public int crew() {
    return (int) Math.min(space.limits().crew(), Integer.MAX_VALUE);
  }

  /** The least {@link PathCost} of so many crossings. */
  public long leastCost(long crossings) {
    if (crossings >= IMPOSSIBLE) {
      return PathCost.INFINITE;
    }
    long counted = Math.min(crossings, PathCost.MAX_CROSSINGS);
    return PathCost.of(counted * Math.min(quickestRower, PathCost.MAX_TIME), counted);
  }

  public long deadline() {
    return space.limits().deadline();
  }

  public boolean boatMayEndAt(int place) {
    int goal = space.puzzle().goal().boat();
    return goal == Goal.ANYWHERE || goal == place;
  }

  Safety safety() {
    return space.safety();
  }

  public State start() {
    return start;
  }

  public boolean isGoal(State state) {
    for (int kind = 0; kind < kinds(); kind++) {
      int goal = kind(kind).goal();
      if (goal != Goal.ANYWHERE && state.count(goal, kind) < kind(kind).count()) {
        return false;
      }
    }
    return boatMayEndAt(state.boat()) && new SafetyCheck(this, state).allowsLanding();
  }

  /** Gives names to those in some loads, which follow one another from the start. */
  public Plan plan(List<Load> loads) {
    List<FoldedCrossing> path = new ArrayList<>();
    for (Load load : loads) {
      List<FoldedCrossing.Part> parts = new ArrayList<>();
      for (int seat = 0; seat < load.size(); seat++) {
        parts.add(new FoldedCrossing.Part(kind(load.kind(seat)).alike(), load.from(), 1, 1));
      }
      path.add(new FoldedCrossing(load.from(), load.to(), parts));
    }
    return new PlanUnfolder(space.classes(), path).plan();
  }
}
