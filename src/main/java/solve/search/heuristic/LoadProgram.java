package solve.search.heuristic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.puzzle.Objective;
import solve.search.heuristic.LoadCatalog.PricedLoad;

/**
 * Operator counting: the integer program that counts how often each load of a {@link LoadCatalog}
 * crosses, in no order. All travellers must get to their goals within their trips, and the boat
 * must leave each stop as often as it arrives. The optimum is a lower bound, and the solution is
 * usually a plan that only needs to be put in order.
 *
 * <p>Besides the loads, it has a <em>sum</em> for each route and cost, which counts the crossings
 * on that route that cost at least as much. Sums settle quickly what single loads never would:
 * three slow walkers need two slow crossings, and not one and a half.
 */
final class LoadProgram {
  static final int MAX_ROWS = 1000;

  /** Where only fractions solve the program, branching would never end. */
  private static final int MAX_BRANCHES = 20_000;

  /** A value that is this near to a whole number counts as whole. */
  private static final double ROUNDING_ERROR = 1e-5;

  /**
   * One route's sums, the most costly first. Each is defined by a row, from {@code firstRow} on.
   *
   * @param firstSums for each kind, the first of the sums that counts all of its loads
   * @param beyond the places that can be reached only by this route, a bit for each
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
  private record RouteSums(int firstRow, int size, int[] firstSums, long beyond) {}

  /** A node of branch and bound: its parent, with the limits of one variable narrowed. */
  private record Branch(
      @Nullable Branch parent, int variable, long least, long most, long bound, int serial) {}

  final LoadCatalog catalog;
  private final Model model;

  // The rows: the net arrivals of each kind at each place but its goal, the trips of each kind, the
  // net arrivals of the boat at each stop, and the definitions of the total and of the sums. A row
  // that does not exist is -1.
  private final int[][] arrivalRows;
  private final int[] tripRows;
  private final int firstStopRow;
  private final int totalRow;
  private final List<RouteSums> routes = new ArrayList<>();
  private int rows;

  /** Costs are in this unit, rounded down. It divides them all, unless they have many digits. */
  private final long unit;

  /** No plan that is too long for the simplex method costs less than this. */
  private final long costOfLongPlans;

  // The rest is scratch space, which every question about a state sets anew.
  private final Simplex simplex;
  private final StateView state;
  private final List<Integer> narrowed = new ArrayList<>();

  /** The lower limit of the total and of each sum in the current state. */
  private final long[] leastSums;

  LoadProgram(Model model, LoadCatalog catalog) {
    this.model = model;
    this.catalog = catalog;
    this.state = new StateView(model);
    this.arrivalRows = new int[model.kinds.length][model.places];
    this.tripRows = new int[model.kinds.length];
    for (int kind = 0; kind < model.kinds.length; kind++) {
      for (int place = 0; place < model.places; place++) {
        arrivalRows[kind][place] = place == model.kinds[kind].goal() ? -1 : rows++;
      }
      tripRows[kind] = model.kinds[kind].tripsCounter() < 0 ? -1 : rows++;
    }
    this.firstStopRow = rows;
    this.totalRow = firstStopRow + catalog.stops.size();
    rows = totalRow + 1;

    long[] costs = catalog.entries.stream().mapToLong(PricedLoad::cost).toArray();
    long[] distinct = Arrays.stream(costs).distinct().sorted().toArray();
    long most = distinct.length == 0 ? 0 : distinct[distinct.length - 1];
    long coarse = 1 + most / model.budget.tuning().size(Simplex.MAX_COST, 4);
    this.unit = Math.max(Arrays.stream(distinct).reduce(0, LoadProgram::gcd), coarse);
    this.costOfLongPlans = distinct.length == 0 ? 0 : Simplex.UNLIMITED * (distinct[0] / unit);
    Arrays.setAll(costs, index -> costs[index] / unit);

    // The variables after the rows' own are the loads, the total and then the sums.
    int[][] loadColumns = new int[costs.length][];
    List<int[]> sumColumns = new ArrayList<>(List.of(new int[] {~totalRow}));
    Map<Integer, List<Integer>> byRoute = new TreeMap<>();
    for (int index = 0; index < costs.length; index++) {
      Load load = catalog.entries.get(index).load();
      int route = load.from() * model.places + load.to();
      byRoute.computeIfAbsent(route, any -> new ArrayList<>()).add(index);
    }
    byRoute.values().forEach(indexes -> addRoute(indexes, loadColumns, sumColumns));
    List<int[]> columns = new ArrayList<>(Arrays.asList(loadColumns));
    columns.addAll(sumColumns);
    this.leastSums = new long[sumColumns.size()];
    this.simplex = new Simplex(rows, columns, Arrays.copyOf(costs, columns.size()), model.budget);
  }

  private static long gcd(long one, long other) {
    return BigInteger.valueOf(one).gcd(BigInteger.valueOf(other)).longValue();
  }

  private void addRoute(List<Integer> indexes, int[][] loadColumns, List<int[]> sumColumns) {
    TreeMap<Long, Integer> ranks = new TreeMap<>(Comparator.reverseOrder());
    indexes.forEach(index -> ranks.put(catalog.entries.get(index).cost(), 0));
    // Where there are very many costs, neighbouring ones share a sum.
    int roomForRows = model.budget.tuning().size(MAX_ROWS, 1) - rows;
    int costsPerSum = 1 + ranks.size() / Math.max(1, Math.min(3 * model.kinds.length, roomForRows));
    int seen = 0;
    for (Map.Entry<Long, Integer> cost : ranks.entrySet()) {
      cost.setValue(seen++ / costsPerSum);
    }
    int size = (seen - 1) / costsPerSum + 1;
    int[] firstSums = new int[model.kinds.length];
    for (int index : indexes) {
      PricedLoad entry = catalog.entries.get(index);
      int rank = ranks.getOrDefault(entry.cost(), 0);
      loadColumns[index] = columnOf(entry, rows + rank);
      for (int kind : entry.load().kinds()) {
        firstSums[kind] = Math.max(firstSums[kind], rank);
      }
    }
    for (int rank = 0; rank < size; rank++) {
      sumColumns.add(new int[] {~(rows + rank), rank + 1 < size ? rows + rank + 1 : totalRow});
    }
    Load example = catalog.entries.get(indexes.get(0)).load();
    routes.add(new RouteSums(rows, size, firstSums, model.beyond(example.from(), example.to())));
    rows += size;
  }

  private int[] columnOf(PricedLoad entry, int sumRow) {
    Load load = entry.load();
    int[] column = new int[3 + 3 * load.kinds().length];
    int size = 0;
    column[size++] = sumRow;
    column[size++] = firstStopRow + entry.toStop();
    column[size++] = ~(firstStopRow + entry.fromStop());
    for (int kind : load.kinds()) {
      if (arrivalRows[kind][load.to()] >= 0) {
        column[size++] = arrivalRows[kind][load.to()];
      }
      if (arrivalRows[kind][load.from()] >= 0) {
        column[size++] = ~arrivalRows[kind][load.from()];
      }
      if (tripRows[kind] >= 0) {
        column[size++] = tripRows[kind];
      }
    }
    return Arrays.copyOf(column, size);
  }

  /** The variable of the total or of the sum that a row defines. */
  private int sumOf(int row) {
    return rows + catalog.entries.size() + row - totalRow;
  }

  /** Limits the rows and the sums to what remains to be done from a state. */
  private void limitTo(long[] words) {
    state.show(words);
    for (int kind = 0; kind < model.kinds.length; kind++) {
      int mayStay = model.kinds[kind].goal() == Goal.ANYWHERE ? model.kinds[kind].count() : 0;
      for (int place = 0; place < model.places; place++) {
        int there = state.count(place, kind);
        if (arrivalRows[kind][place] >= 0) {
          simplex.setLimits(arrivalRows[kind][place], -there, mayStay - there);
        }
      }
      if (tripRows[kind] >= 0) {
        long trips = state.tripsLeft(kind);
        if (model.places == 2 && mayStay == 0) {
          // A traveller who must change banks makes an odd number of trips.
          trips -= (trips + state.count(1 - model.kinds[kind].goal(), kind)) % 2;
        }
        simplex.setLimits(tripRows[kind], 0, Math.max(0, trips));
      }
    }
    int current = catalog.stopOf(state);
    for (int stop = 0; stop < catalog.stops.size(); stop++) {
      int begins = stop == current ? 1 : 0;
      int mayEnd = model.space.goal().boatMayEndAt(catalog.placeOf(stop)) ? 1 : 0;
      simplex.setLimits(firstStopRow + stop, -begins, mayEnd - begins);
    }
    for (RouteSums route : routes) {
      int[] travellers = new int[route.size];
      for (int kind = 0; kind < model.kinds.length; kind++) {
        travellers[route.firstSums[kind]] += state.mustEnter(route.beyond, kind);
      }
      int slower = 0;
      for (int rank = 0; rank < route.size; rank++) {
        slower += travellers[rank];
        leastSums[route.firstRow + rank - totalRow] = model.crossingsFor(slower);
      }
    }
  }

  /** Solves the linear program of a branch, and returns its bound. */
  private long solve(@Nullable Branch branch) {
    narrowed.forEach(variable -> simplex.setLimits(variable, 0, Simplex.UNLIMITED));
    narrowed.clear();
    for (int row = totalRow; row < rows; row++) {
      simplex.setLimits(
          sumOf(row), Math.min(leastSums[row - totalRow], Simplex.UNLIMITED), Simplex.UNLIMITED);
    }
    for (Branch step = branch; step != null; step = step.parent) {
      narrowed.add(step.variable);
      if (!simplex.narrow(step.variable, step.least, step.most)) {
        return costOfLongPlans;
      }
    }
    model.budget.work(narrowed.size());
    long bound = simplex.solve();
    return bound == Simplex.INFEASIBLE ? bound : Math.min(bound, costOfLongPlans);
  }

  /** For each entry of the catalog, a {@link PathCost} that no plan with that load beats. */
  long[] boundsByLoad(long[] from) {
    limitTo(from);
    long bound = solve(null);
    long[] bounds = new long[catalog.entries.size()];
    for (int index = 0; index < bounds.length; index++) {
      long withLoad =
          bound >= costOfLongPlans
              ? bound
              : Math.min(simplex.boundWith(rows + index), costOfLongPlans);
      bounds[index] = pathCost(withLoad, 0);
    }
    return bounds;
  }

  /** The least {@link PathCost} of a plan, given a bound in the program's units. */
  private long pathCost(long bound, long crossings) {
    if (bound == Simplex.INFEASIBLE) {
      return PathCost.INFINITE;
    }
    return model.minimizes(Objective.CROSSINGS)
        ? model.costs.of(0, bound)
        : model.costs.of(Math.min(bound, model.costs.maxAmount() / unit) * unit, crossings);
  }

  /** Best-first branch and bound from one state, for the least cost, then fewest crossings. */
  final class Solution {
    private final PriorityQueue<Branch> open =
        new PriorityQueue<>(
            Comparator.comparingLong(Branch::bound).thenComparingInt(branch -> -branch.serial));
    private final long[] from;
    private int serial;

    /** The loads of the best solution so far, each as often as it crosses. */
    private @Nullable List<PricedLoad> best;

    private long bestCost = Simplex.INFEASIBLE;

    /** The least bound of a branch that was neither solved nor divided. */
    private long unsettled = Simplex.INFEASIBLE;

    private long work;

    Solution(long[] from) {
      this.from = from;
      open.add(new Branch(null, sumOf(totalRow), 0, Simplex.UNLIMITED, 0, serial++));
    }

    /**
     * Goes on for about the given work. Returns true once it has the optimum, or a bound above the
     * allowance, or has given up.
     */
    boolean improve(long allowance, long moreWork) {
      limitTo(from);
      long workLimit = work + moreWork;
      int maxBranches = model.budget.tuning().size(MAX_BRANCHES, 2);
      while (serial < maxBranches
          && !open.isEmpty()
          && mayImprove(open.element().bound)
          && bound() <= allowance) {
        if (work > workLimit) {
          return false;
        }
        long began = model.budget.workCharged();
        explore(open.remove());
        work += model.budget.workCharged() - began;
      }
      return true;
    }

    /** The work that it has taken so far. */
    long work() {
      return work;
    }

    @Nullable List<PricedLoad> loads() {
      return best;
    }

    /** A {@link PathCost} that no plan beats. */
    long bound() {
      long least = Math.min(unsettled, open.isEmpty() ? Simplex.INFEASIBLE : open.element().bound);
      return best != null && least > bestCost
          ? pathCost(bestCost, best.size())
          : pathCost(Math.min(least, bestCost), 0);
    }

    private boolean mayImprove(long bound) {
      return bound < bestCost || (bound == bestCost && !model.minimizes(Objective.CROSSINGS));
    }

    private void explore(Branch given) {
      // A branch that can at best tie with the best solution must have fewer crossings.
      Branch branch =
          best != null && given.bound == bestCost
              ? new Branch(given, sumOf(totalRow), 0, best.size() - 1, given.bound, serial++)
              : given;
      long bound = Math.max(branch.bound, solve(branch));
      if (bound == Simplex.INFEASIBLE || !mayImprove(bound)) {
        return;
      }
      boolean hasValues = bound < costOfLongPlans && simplex.isOptimal();
      int variable = hasValues ? fractionalVariable() : -1;
      if (variable >= 0) {
        long floor = (long) simplex.value(variable);
        open.add(new Branch(branch, variable, 0, floor, bound, serial++));
        open.add(new Branch(branch, variable, floor + 1, Simplex.UNLIMITED, bound, serial++));
      } else if (hasValues && recordSolution() == bound) {
        // The branch may still hold a solution that ties with this one in fewer crossings.
        open.add(new Branch(branch, sumOf(totalRow), 0, Simplex.UNLIMITED, bound, serial++));
      } else {
        unsettled = Math.min(unsettled, bound);
      }
    }

    /** The first sum that is not whole, or else the load that is nearest to rounding up, or -1. */
    private int fractionalVariable() {
      List<Integer> sumRows = new ArrayList<>(List.of(totalRow));
      routes.forEach(route -> sumRows.add(route.firstRow + route.size - 1));
      for (int row = totalRow; row < rows; row++) {
        sumRows.add(row);
      }
      for (int row : sumRows) {
        if (fraction(sumOf(row)) > 0) {
          return sumOf(row);
        }
      }
      int nearest = -1;
      double largest = 0;
      for (int variable = rows; variable < sumOf(totalRow); variable++) {
        if (simplex.value(variable) > largest && fraction(variable) > largest) {
          largest = fraction(variable);
          nearest = variable;
        }
      }
      return nearest;
    }

    private double fraction(int variable) {
      double value = simplex.value(variable);
      return Math.abs(value - Math.rint(value)) < ROUNDING_ERROR ? 0 : value - Math.floor(value);
    }

    /** Keeps the current solution if it is the best so far, and returns its cost. */
    private long recordSolution() {
      List<PricedLoad> used = new ArrayList<>();
      long cost = 0;
      for (int index = 0; index < catalog.entries.size(); index++) {
        for (long uses = Math.round(simplex.value(rows + index)); uses > 0; uses--) {
          used.add(catalog.entries.get(index));
          cost += catalog.entries.get(index).cost() / unit;
        }
      }
      if (best == null || cost < bestCost || (cost == bestCost && used.size() < best.size())) {
        best = used;
        bestCost = cost;
      }
      return cost;
    }
  }
}
