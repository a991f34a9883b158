package solve.search.heuristic;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Expression;
import solve.puzzle.Goal;
import solve.puzzle.Objective;
import solve.puzzle.Undefined;
import solve.search.heuristic.StateView.Route;
import solve.space.Layout;
import solve.space.Moves;
import solve.space.RiverSpace;
import solve.space.rules.Constraint;
import solve.space.rules.LoweredRules;
import solve.space.symmetry.FoldedCrossing;

/**
 * The integer program that counts how often each load crosses, in no order. Every traveller must
 * get to their goal within their trips, and the boat must leave each place as often as it arrives.
 * The program knows each load's exact cost and the rules in the boat, but not the rules ashore.
 *
 * <p>Its optimum is a lower bound. Its solution is usually a plan that only needs to be put in
 * order, so it also tells the search which loads to try first.
 *
 * <p>Small counters are treated as part of the boat's place: a <em>stop</em> is a place together
 * with the values of those counters, and each load leads from one stop to another.
 */
final class LoadProgram {
  private static final int MAX_ROWS = 1000;
  private static final int MAX_COLUMNS = 1 << 20;

  /** Counters are followed as long as together they have at most this many values. */
  private static final int MAX_COUNTER_VALUES = 24;

  /** The program covers the plans with at most this many crossings. */
  private static final long MAX_CROSSINGS = 1 << 20;

  private static final double WHOLE = 1e-5;

  /** A load between two stops, and what it adds to the minimized number. */
  private record Column(Load load, int fromStop, int toStop, long cost) {}

  /** A node of branch and bound: its parent with the limits of one variable narrowed. */
  private record Branch(
      @Nullable Branch parent, int variable, long least, long most, long bound, int serial) {}

  private final Model model;
  private final Budget budget;
  private final RiverSpace afloat;
  private final Map<List<Long>, Integer> stopNumbers = new HashMap<>();

  /** Each stop as the boat's place followed by the values of the counters. */
  private final List<List<Long>> stops = new ArrayList<>();

  private final List<Column> columns = new ArrayList<>();

  // The rows: the net arrivals of each kind at each place but its goal, the trips of each kind, and
  // the net arrivals of the boat at each stop. A row that does not exist is -1.
  private final int[][] arrivalRows;
  private final int[] tripRows;
  private int firstStopRow;
  private int rows;

  /** The variables that add up many loads, in the order in which they are branched on. */
  private final List<Integer> sums = new ArrayList<>();

  private @Nullable Simplex simplex;

  /** The program's costs are in this unit, which divides them all. */
  private long unit;

  /** In those units, no plan with more than {@link #MAX_CROSSINGS} costs less than this. */
  private long costOfLongPlans;

  private final List<Integer> narrowed = new ArrayList<>();

  /** The solving that began at the puzzle's start, and the work that it has taken. */
  private @Nullable Solving fromStart;

  private long workFromStart;

  /** The loads that remain of the solution, after the one that was last proposed from it. */
  private List<Integer> remaining = List.of();

  private @Nullable Load proposed;

  LoadProgram(Model model, Budget budget) {
    this.model = model;
    this.budget = budget;
    this.afloat = new RiverSpace(model.puzzle, rulesInBoat(model), model.space.classes());
    this.arrivalRows = new int[model.kinds.length][model.places];
    this.tripRows = new int[model.kinds.length];
    for (int kind = 0; kind < model.kinds.length; kind++) {
      for (int place = 0; place < model.places; place++) {
        arrivalRows[kind][place] = place == model.kinds[kind].goal() ? -1 : rows++;
      }
      tripRows[kind] = model.kinds[kind].tripsCounter() < 0 ? -1 : rows++;
    }
  }

  /** Whether the program for a puzzle could be small enough. */
  static boolean suits(Model model) {
    return (long) model.kinds.length * model.places <= MAX_ROWS;
  }

  private static LoweredRules rulesInBoat(Model model) {
    LoweredRules rules =
        model
            .space
            .rules()
            .relaxed(
                model.puzzle,
                reading -> !(reading instanceof Expression.Ashore),
                MAX_COUNTER_VALUES);
    List<Constraint> inBoat = new ArrayList<>();
    for (Constraint constraint : rules.constraints()) {
      if (constraint.inBoat()) {
        inBoat.add(new Constraint(constraint.danger(), 0, true));
      }
    }
    return new LoweredRules(inBoat, rules.counters(), rules.cost());
  }

  /** Goes on solving the program from the start, for about the given work. */
  Progress solveFromStart(long work) {
    long began = budget.workCharged();
    StateView start = new StateView(model);
    if (fromStart == null) {
      // The first solving cannot be interrupted, so it waits until the work suffices for it.
      long affordable = work / (2L * rows);
      if (!afloat.hasAtMostLoads(Math.min(affordable, MAX_COLUMNS), budget)) {
        return affordable < MAX_COLUMNS ? Progress.UNFINISHED : Progress.ABANDONED;
      }
      if (!listColumns(start) || !build()) {
        return Progress.ABANDONED;
      }
      fromStart = new Solving();
    }
    setState(start);
    boolean finished = fromStart.run(PathCost.INFINITE, work);
    workFromStart += budget.workCharged() - began;
    if (!finished) {
      return Progress.UNFINISHED;
    }
    boolean isUseful = fromStart.best != null || fromStart.bound() == PathCost.INFINITE;
    return isUseful ? Progress.FINISHED : Progress.ABANDONED;
  }

  /** A {@link PathCost} that no plan beats. */
  long boundFromStart() {
    return fromStart == null ? 0 : fromStart.bound();
  }

  /** Lists every load from every stop that can be reached, or returns false if it cannot. */
  private boolean listColumns(StateView start) {
    int[] kindOfClass = new int[model.kinds.length];
    for (int kind = 0; kind < model.kinds.length; kind++) {
      kindOfClass[model.kinds[kind].members().index()] = kind;
    }
    Moves<FoldedCrossing> moves = afloat.successors(budget);
    Layout layout = afloat.layout();
    stopAt(start.boat(), start::counter);
    try {
      for (int stop = 0; stop < stops.size() && columns.size() <= MAX_COLUMNS; stop++) {
        for (int from = 0; from < model.places; from++) {
          if (model.puzzle.hasBoatsEverywhere() || from == stops.get(stop).get(0)) {
            moves.of(everyoneAt(from, stops.get(stop)));
            addColumns(moves, stop, from, kindOfClass, layout);
          }
        }
      }
    } catch (Undefined e) {
      // An expression has no value for some load, which the real puzzle may never allow.
      return false;
    }
    return columns.size() <= MAX_COLUMNS;
  }

  private long[] everyoneAt(int place, List<Long> stop) {
    Layout layout = afloat.layout();
    long[] state = new long[afloat.width()];
    for (Model.Kind kind : model.kinds) {
      layout.add(state, kind.members(), place, kind.count());
    }
    layout.addToBoat(state, place);
    for (int counter = 0; counter < stop.size() - 1; counter++) {
      layout.addToCounter(state, counter, stop.get(counter + 1));
    }
    return state;
  }

  private void addColumns(
      Moves<FoldedCrossing> moves, int stop, int from, int[] kindOfClass, Layout layout) {
    while (columns.size() <= MAX_COLUMNS && moves.next()) {
      FoldedCrossing crossing = moves.move();
      if (crossing.from() == from) {
        Load load = Load.empty(model, from, crossing.to());
        for (FoldedCrossing.Part part : crossing.parts()) {
          for (int copy = 0; copy < part.families(); copy++) {
            load = load.with(model, kindOfClass[part.alike().index()]);
          }
        }
        long[] target = moves.neighbour();
        int next = stopAt(layout.boat(target), counter -> layout.counter(target, counter));
        long cost = model.minimizes(Objective.CROSSINGS) ? 1 : moves.cost();
        columns.add(new Column(load.closed(), stop, next, Math.min(cost, PathCost.MAX_AMOUNT)));
        budget.work(50);
      }
    }
  }

  private int stopAt(int boat, IntToLongFunction counters) {
    List<Long> stop = new ArrayList<>(List.of((long) boat));
    for (int counter = 0; counter < afloat.rules().counters().size(); counter++) {
      boolean isFollowed = afloat.rules().counters().get(counter).max() > 0;
      stop.add(isFollowed ? counters.applyAsLong(counter) : 0);
    }
    Integer known = stopNumbers.putIfAbsent(stop, stops.size());
    if (known == null) {
      stops.add(stop);
    }
    return known == null ? stops.size() - 1 : known;
  }

  /**
   * Sets up the linear program, or returns false if it would be too large or useless.
   *
   * <p>Besides the loads it has a variable for each route and cost, which counts the crossings on
   * that route that cost at least as much. Branching on these settles what branching on single
   * loads never would: three slow walkers need two slow crossings, and not one and a half.
   */
  private boolean build() {
    firstStopRow = rows;
    rows += stops.size();
    int totalRow = rows++;
    Map<Integer, TreeMap<Long, Integer>> sumRows = new TreeMap<>();
    long cheapest = PathCost.MAX_AMOUNT;
    for (Column column : columns) {
      sumRows.computeIfAbsent(routeOf(column), route -> new TreeMap<>()).put(column.cost, 0);
      cheapest = Math.min(cheapest, column.cost);
    }
    List<int[]> sumEntries = new ArrayList<>();
    BigInteger divisor = BigInteger.ZERO;
    for (TreeMap<Long, Integer> byCost : sumRows.values()) {
      int firstRow = rows;
      int costsPerRow = 1 + byCost.size() / (3 * model.kinds.length + 1);
      int rank = 0;
      for (Map.Entry<Long, Integer> cost : byCost.descendingMap().entrySet()) {
        cost.setValue(firstRow + rank++ / costsPerRow);
        rows = cost.getValue() + 1;
        divisor = divisor.gcd(BigInteger.valueOf(cost.getKey()));
      }
      for (int row = firstRow; row < rows - 1; row++) {
        sumEntries.add(new int[] {~row, row + 1});
      }
      sumEntries.add(0, new int[] {~(rows - 1), totalRow});
    }
    sumEntries.add(0, new int[] {~totalRow});
    unit = Math.max(1, divisor.longValue());
    costOfLongPlans =
        tripsLimitCrossings() ? Simplex.INFEASIBLE : MAX_CROSSINGS * (cheapest / unit);
    if (rows > MAX_ROWS || costOfLongPlans == 0) {
      return false;
    }
    int[][] entries = new int[columns.size() + sumEntries.size()][];
    long[] costs = new long[entries.length];
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      entries[index] = entriesOf(column, sumRows.get(routeOf(column)).get(column.cost));
      costs[index] = column.cost / unit;
    }
    for (int index = columns.size(); index < entries.length; index++) {
      entries[index] = sumEntries.get(index - columns.size());
      sums.add(rows + index);
    }
    simplex = new Simplex(rows, entries, costs, budget);
    for (int index = 0; index < entries.length; index++) {
      simplex.setLimits(rows + index, 0, MAX_CROSSINGS);
    }
    return true;
  }

  private int routeOf(Column column) {
    return column.load.from * model.places + column.load.to;
  }

  /** Whether the rowers' trips allow no more crossings than the program covers. */
  private boolean tripsLimitCrossings() {
    StateView start = new StateView(model);
    long trips = 0;
    for (int kind = 0; kind < model.kinds.length; kind++) {
      trips += model.kinds[kind].rows() ? Math.min(start.tripsLeft(kind), MAX_CROSSINGS) : 0;
    }
    return model.crew > 0 && trips < MAX_CROSSINGS;
  }

  private int[] entriesOf(Column column, int sumRow) {
    int[] entries = new int[3 + 3 * column.load.kinds.length];
    int size = 0;
    entries[size++] = sumRow;
    entries[size++] = firstStopRow + column.toStop;
    entries[size++] = ~(firstStopRow + column.fromStop);
    for (int kind : column.load.kinds) {
      if (arrivalRows[kind][column.load.to] >= 0) {
        entries[size++] = arrivalRows[kind][column.load.to];
      }
      if (arrivalRows[kind][column.load.from] >= 0) {
        entries[size++] = ~arrivalRows[kind][column.load.from];
      }
      if (tripRows[kind] >= 0) {
        entries[size++] = tripRows[kind];
      }
    }
    return Arrays.copyOf(entries, size);
  }

  /** Limits the rows to what remains to be done from a state. */
  private void setState(StateView state) {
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
    int current = stopAt(state.boat(), state::counter);
    for (int stop = 0; stop < stops.size(); stop++) {
      int begins = stop == current ? 1 : 0;
      int mayEnd = model.boatMayEndAt(stops.get(stop).get(0).intValue()) ? 1 : 0;
      simplex.setLimits(firstStopRow + stop, -begins, mayEnd - begins);
    }
  }

  /** Sets the limits of a branch, and returns whether they leave each variable some value. */
  private boolean enter(@Nullable Branch branch) {
    for (int variable : narrowed) {
      simplex.setLimits(variable, 0, MAX_CROSSINGS);
    }
    narrowed.clear();
    boolean possible = true;
    for (Branch step = branch; step != null; step = step.parent) {
      narrowed.add(step.variable);
      possible &= simplex.narrow(step.variable, step.least, step.most);
    }
    return possible;
  }

  /** The least {@link PathCost} of a plan, given a bound in the program's units. */
  private long pathCost(long bound, long crossings) {
    long least = Math.min(bound, costOfLongPlans);
    if (least == Simplex.INFEASIBLE) {
      return PathCost.INFINITE;
    }
    return model.minimizes(Objective.CROSSINGS)
        ? PathCost.of(0, least)
        : PathCost.of(Math.min(least, PathCost.MAX_AMOUNT / unit) * unit, crossings);
  }

  /** Best-first branch and bound, for the least cost and then the fewest crossings. */
  private final class Solving {
    private final PriorityQueue<Branch> open =
        new PriorityQueue<>(
            Comparator.comparingLong(Branch::bound).thenComparingInt(branch -> -branch.serial));
    private int serial;

    /** The columns of the best solution so far, each as often as it is used. */
    private @Nullable List<Integer> best;

    private long bestCost = Simplex.INFEASIBLE;

    /** The least bound of a branch that rounding errors kept from being settled. */
    private long unsettled = Simplex.INFEASIBLE;

    Solving() {
      open.add(new Branch(null, sums.get(0), 0, MAX_CROSSINGS, 0, serial++));
    }

    /** Returns true if it has the optimum or a bound above the allowance, within the work. */
    boolean run(long allowance, long work) {
      long began = budget.workCharged();
      while (!open.isEmpty() && mayImprove(open.element().bound) && bound() <= allowance) {
        if (budget.workCharged() - began > work) {
          return false;
        }
        explore(open.remove());
      }
      return true;
    }

    private boolean mayImprove(long bound) {
      return bound < bestCost || (bound == bestCost && !model.minimizes(Objective.CROSSINGS));
    }

    long bound() {
      long least = Math.min(unsettled, open.isEmpty() ? Simplex.INFEASIBLE : open.element().bound);
      return best != null && Math.min(least, costOfLongPlans) > bestCost
          ? pathCost(bestCost, best.size())
          : pathCost(Math.min(least, bestCost), 0);
    }

    private void explore(Branch given) {
      // A branch that can at best tie with the best solution must have fewer crossings.
      Branch branch =
          best != null && given.bound == bestCost
              ? new Branch(given, sums.get(0), 0, best.size() - 1, given.bound, serial++)
              : given;
      long bound = enter(branch) ? Math.max(branch.bound, simplex.solve()) : Simplex.INFEASIBLE;
      if (bound == Simplex.INFEASIBLE || !mayImprove(bound)) {
        return;
      }
      int variable = simplex.isOptimal() ? fractionalVariable() : -1;
      if (variable >= 0) {
        long floor = (long) simplex.value(variable);
        open.add(new Branch(branch, variable, 0, floor, bound, serial++));
        open.add(new Branch(branch, variable, floor + 1, MAX_CROSSINGS, bound, serial++));
      } else if (simplex.isOptimal() && recordSolution() == bound) {
        open.add(new Branch(branch, sums.get(0), 0, MAX_CROSSINGS, bound, serial++));
      } else {
        unsettled = Math.min(unsettled, bound);
      }
    }

    /** The first sum that is not whole, or else the load that is nearest to rounding up, or -1. */
    private int fractionalVariable() {
      for (int sum : sums) {
        if (fraction(sum) > 0) {
          return sum;
        }
      }
      int nearest = -1;
      double largest = 0;
      for (int variable = rows; variable < rows + columns.size(); variable++) {
        if (simplex.value(variable) > largest && fraction(variable) > largest) {
          largest = fraction(variable);
          nearest = variable;
        }
      }
      return nearest;
    }

    private double fraction(int variable) {
      double value = simplex.value(variable);
      return Math.abs(value - Math.rint(value)) < WHOLE ? 0 : value - Math.floor(value);
    }

    /** Keeps the current solution if it is the best so far, and returns its cost. */
    private long recordSolution() {
      List<Integer> used = new ArrayList<>();
      long cost = 0;
      for (int index = 0; index < columns.size(); index++) {
        for (long uses = Math.round(simplex.value(rows + index)); uses > 0; uses--) {
          used.add(index);
          cost += columns.get(index).cost / unit;
        }
      }
      if (best == null || cost < bestCost || (cost == bestCost && used.size() < best.size())) {
        best = used;
        bestCost = cost;
      }
      return cost;
    }
  }

  /**
   * The loads that may begin a plan within an allowance.
   *
   * @param arrival the load that led to the state, or null at the start
   */
  LoadSource loads(StateView state, @Nullable Load arrival, long allowance) {
    if (arrival == null) {
      return new Proposals(state, fromStart.best, allowance);
    }
    if (proposed != null && arrival.kinds == proposed.kinds) {
      return new Proposals(state, remaining, allowance);
    }
    setState(state);
    Solving solving = new Solving();
    solving.run(allowance, workFromStart);
    Proposals proposals = new Proposals(state, solving.best, allowance);
    if (solving.bound() > allowance) {
      proposals.withholdAll(solving.bound());
    }
    return proposals;
  }

  /** Offers the loads of a solution, and then all others that the linear program allows. */
  private final class Proposals implements LoadSource {
    private final List<Integer> solution;
    private final long allowance;
    private final Deque<Integer> pending = new ArrayDeque<>();
    private boolean pastSolution;
    private long leastWithheld = PathCost.INFINITE;

    Proposals(StateView state, @Nullable List<Integer> solution, long allowance) {
      this.solution = solution == null ? List.of() : solution;
      this.allowance = allowance;
      int stop = stopAt(state.boat(), state::counter);
      for (Route route : state.routes()) {
        // Those who have most returns to make go first, so that someone can bring the boat back.
        int[] returns = new int[model.kinds.length];
        for (int index : this.solution) {
          Load load = columns.get(index).load;
          for (int kind : load.kinds) {
            returns[kind] += load.from == route.to() ? 1 : 0;
          }
        }
        this.solution.stream()
            .distinct()
            .filter(index -> isAvailable(columns.get(index), stop, state))
            .filter(index -> columns.get(index).load.from == route.from())
            .filter(index -> columns.get(index).load.to == route.to())
            .sorted(
                Comparator.comparingInt(
                    index ->
                        -Arrays.stream(columns.get(index).load.kinds)
                            .map(kind -> returns[kind])
                            .sum()))
            .forEach(pending::add);
      }
      budget.work(100 + 20L * this.solution.size());
    }

    void withholdAll(long bound) {
      pending.clear();
      pastSolution = true;
      leastWithheld = bound;
    }

    @Override
    public @Nullable Load next(StateView state) {
      proposed = null;
      if (pending.isEmpty() && !pastSolution) {
        pastSolution = true;
        addOtherLoads(state);
      }
      Integer index = pending.poll();
      if (index == null) {
        return null;
      }
      if (!pastSolution) {
        proposed = columns.get(index).load;
        remaining = new ArrayList<>(solution);
        remaining.remove(index);
      }
      return columns.get(index).load;
    }

    private void addOtherLoads(StateView state) {
      setState(state);
      enter(null);
      if (simplex.solve() == Simplex.INFEASIBLE) {
        leastWithheld = pathCost(Simplex.INFEASIBLE, 0);
        return;
      }
      int stop = stopAt(state.boat(), state::counter);
      List<Integer> others = new ArrayList<>();
      for (int index = 0; index < columns.size(); index++) {
        if (isAvailable(columns.get(index), stop, state)) {
          long bound = pathCost(simplex.boundWith(rows + index), 0);
          if (bound > allowance) {
            leastWithheld = Math.min(leastWithheld, bound);
          } else {
            others.add(index);
          }
        }
      }
      others.sort(Comparator.comparingLong(index -> simplex.boundWith(rows + index)));
      pending.addAll(others);
      budget.work(columns.size() + 20L * others.size());
    }

    @Override
    public long leastWithheld() {
      return leastWithheld;
    }
  }

  private static boolean isAvailable(Column column, int stop, StateView state) {
    Load load = column.load;
    for (int kind : load.kinds) {
      if (state.count(load.from, kind) < load.countOf(kind)) {
        return false;
      }
    }
    return column.fromStop == stop;
  }
}
