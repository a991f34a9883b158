package solve.search.heuristic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.search.Dijkstra;
import solve.search.SearchTree;
import solve.search.StateTable;
import solve.space.FoldedCrossing;
import solve.space.Folding;
import solve.space.LoweredRules;
import solve.space.Moves;
import solve.space.RiverSpace;
import solve.space.StateLayout;
import solve.space.SymmetryClass;
import solve.space.SymmetryFinder;

/**
 * A pattern database: the exact cost from every state of an easier puzzle. The easier puzzle has
 * only some of the rules, and nobody in it is slower than a cap. Travellers who differ only in
 * weight are sorted into a few bands, in which all weigh as little as the lightest. That makes most
 * travellers interchangeable, so it has few states.
 *
 * <p>With the times 1, 2, 5, 8 and 10 and a cap of 5, the classes are one 1, one 2 and three 5s. A
 * state says how many of each are across, and where the boat is: 2 * 2 * 4 * 2 = 32 states.
 *
 * <p>The time above the cap is bounded separately, and added. If n travellers who are slower than t
 * must enter a region, then at least n / seats crossings into it, rounded up, take longer than t.
 * The <em>excess</em> sums that over every t above the cap. With two seats, one crossing in the
 * example lasts from 8 to 10 and one from 5 to 8, so the excess is 2 + 3.
 */
final class PatternDatabase implements LowerBound {
  private static final int MAX_STATES = 1 << 23;
  private static final int MAX_STORED_CROSSINGS = 1 << 23;
  private static final int MAX_LOADS = 1 << 18;

  /** How far a table has been filled. */
  enum FillStatus {
    UNFINISHED,
    FINISHED,
    ABANDONED
  }

  /** Where a kind belongs in the easier puzzle, with the kind in each role of its family. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
  private record Membership(SymmetryClass group, int role, int[] family) {}

  /** A crossing of the easier puzzle, and the least cost of a plan that begins with it. */
  private record FirstStep(FoldedCrossing crossing, long cost) {}

  private final Model model;
  private final RiverSpace easier;
  private final StateLayout layout;
  private final Membership[] members;
  private final StateTable states;
  private final Moves moves;
  private final Dijkstra fromGoals = new Dijkstra();

  /**
   * Whether the search can start at the goal, and take successors for predecessors. If not, it must
   * first explore the states from the start, and store the crossings into each.
   */
  private final boolean runsBackward;

  private int explored;

  // For each state, its latest stored crossing. For each of those, the state that it leaves, its
  // amount, and the previous crossing into the same state. Crossings are numbered from 1.
  private int[] latestInto = new int[16];
  private int[] sources = new int[16];
  private long[] amounts = new long[16];
  private int[] previousInto = new int[16];
  private int stored;

  private final long[] regions;

  /** For each kind above the cap, by how much it is slower than the next kind, or than the cap. */
  private final long[] gaps;

  /** Only compiles the easier puzzle, whose rules must read no weight, value or time. */
  PatternDatabase(Model model, LoweredRules rules, long cap, int bands) {
    this.model = model;
    this.easier = easierPuzzle(model, rules, cap, bands);
    this.layout = easier.layout();
    this.members = members(model, easier);
    this.states = new StateTable(easier, model.budget.tuning());
    this.moves = easier.successors(model.budget);
    this.runsBackward = easier.isReversible() && easier.goal().isOneArrangement();
    this.regions = model.layers().length > 2 ? model.layers() : model.singlePlaces();
    this.gaps = gaps(model, cap);
    model.budget.work(300L * model.puzzle.cast().size());
  }

  private static RiverSpace easierPuzzle(Model model, LoweredRules rules, long cap, int bands) {
    List<Traveller> real = model.puzzle.cast();
    List<Traveller> cast = new ArrayList<>();
    for (int traveller = 0; traveller < real.size(); traveller++) {
      long time = Math.min(model.kinds[model.kindOf[traveller]].time(), cap);
      cast.add(real.get(traveller).relaxed(BigDecimal.ZERO, BigDecimal.valueOf(time)));
    }
    List<SymmetryClass> classes = classes(model, cast, rules);
    if (bands > 1) {
      // The finder splits classes by weight, so for now each weighs the number of its band.
      // A kind is never split.
      for (SymmetryClass group : classes) {
        IntStream all = group.families().stream().mapToInt(one -> model.kindOf[one.member(0)]);
        int[] kinds = all.sorted().distinct().toArray();
        for (SymmetryClass.Family family : group.families()) {
          int first = family.member(0);
          long band = (long) Arrays.binarySearch(kinds, model.kindOf[first]) * bands / kinds.length;
          reweigh(cast, first, BigDecimal.valueOf(band));
        }
      }
      classes = classes(model, cast, rules);
    }
    for (SymmetryClass group : classes) {
      for (int role = 0; role < group.roles(); role++) {
        BigDecimal lightest = real.get(group.example(role)).weight();
        for (SymmetryClass.Family family : group.families()) {
          lightest = lightest.min(real.get(family.member(role)).weight());
        }
        reweigh(cast, group.example(role), lightest);
      }
    }
    return new RiverSpace(model.puzzle.withCast(cast), rules, classes);
  }

  private static void reweigh(List<Traveller> cast, int index, BigDecimal weight) {
    cast.set(index, cast.get(index).relaxed(weight, cast.get(index).pace()));
  }

  private static List<SymmetryClass> classes(
      Model model, List<Traveller> cast, LoweredRules rules) {
    return SymmetryFinder.classes(model.puzzle.withCast(cast), rules, Folding.INTERCHANGEABLE);
  }

  private static Membership[] members(Model model, RiverSpace easier) {
    Membership[] members = new Membership[model.kinds.length];
    for (SymmetryClass group : easier.classes()) {
      for (SymmetryClass.Family family : group.families()) {
        int[] kinds = new int[group.roles()];
        for (int role = 0; role < kinds.length; role++) {
          kinds[role] = model.kindOf[family.member(role)];
          members[kinds[role]] = new Membership(group, role, kinds);
        }
      }
    }
    return members;
  }

  private static long[] gaps(Model model, long cap) {
    int slow = 0;
    while (slow < model.kinds.length && model.kinds[slow].time() > cap) {
      slow++;
    }
    long[] gaps = new long[slow];
    long faster = cap;
    for (int kind = slow - 1; kind >= 0; kind--) {
      long time = Math.max(faster, Math.min(model.kinds[kind].time(), model.costs.maxAmount()));
      gaps[kind] = time - faster;
      faster = time;
    }
    return gaps;
  }

  /** Goes on filling the table, until it is full or the budget has been charged the given total. */
  FillStatus fill(long workLimit) {
    if (states.size() == 0) {
      if (!easier.hasAtMostLoads(model.budget.tuning().size(MAX_LOADS, 8), model.budget)) {
        return FillStatus.ABANDONED;
      }
      addFirstStates();
    }
    long maxStates = Math.min(model.budget.tuning().size(MAX_STATES, 16), model.budget.maxStates());
    try {
      while (states.size() <= maxStates && stored <= MAX_STORED_CROSSINGS) {
        if (model.budget.workCharged() >= workLimit) {
          return FillStatus.UNFINISHED;
        }
        if (!runsBackward && explored < states.size()) {
          explore(explored++);
        } else if (!settleNearestState()) {
          return FillStatus.FINISHED;
        }
      }
      return FillStatus.ABANDONED;
    } catch (Undefined e) {
      // An expression has no value in some state, which the real puzzle may never reach.
      return FillStatus.ABANDONED;
    }
  }

  private void addFirstStates() {
    if (!runsBackward) {
      states.add(easier.start());
      return;
    }
    for (int place = 0; place < model.places; place++) {
      if (model.space.goal().boatMayEndAt(place)) {
        // The state in which everyone is at their goal has no bits but the boat's.
        long[] goal = new long[easier.width()];
        layout.addToBoat(goal, place);
        fromGoals.offer(states.add(goal), SearchTree.NO_PARENT, 0);
      }
    }
  }

  private void explore(int source) {
    long[] state = states.get(source);
    if (easier.isGoal(state)) {
      fromGoals.offer(source, SearchTree.NO_PARENT, 0);
    }
    moves.of(state);
    while (moves.next()) {
      int target = states.add(moves.neighbour());
      if (target == latestInto.length) {
        latestInto = Arrays.copyOf(latestInto, 2 * target);
      }
      if (++stored == sources.length) {
        sources = Arrays.copyOf(sources, 2 * stored);
        amounts = Arrays.copyOf(amounts, 2 * stored);
        previousInto = Arrays.copyOf(previousInto, 2 * stored);
      }
      sources[stored] = source;
      amounts[stored] = amount();
      previousInto[stored] = latestInto[target];
      latestInto[target] = stored;
      model.budget.work(4);
    }
  }

  /** Takes one step of Dijkstra's algorithm, or returns false if it has ended. */
  private boolean settleNearestState() {
    int target = fromGoals.next();
    if (target == Dijkstra.DONE) {
      return false;
    }
    long cost = Math.min(fromGoals.tree().cost(target), model.costs.maxAmount());
    int offers = 0;
    if (runsBackward) {
      for (moves.of(states.get(target)); moves.next(); offers++) {
        fromGoals.offer(states.add(moves.neighbour()), target, cost + amount());
      }
    } else {
      for (int into = latestInto[target]; into != 0; into = previousInto[into], offers++) {
        fromGoals.offer(sources[into], target, cost + amounts[into]);
      }
    }
    model.budget.work(30 + offers);
    return true;
  }

  /** The amount of the current move, cut off so that sums of amounts cannot overflow. */
  private long amount() {
    return Math.min(moves.cost(), model.costs.maxAmount());
  }

  private long costFrom(long[] state) {
    int number = states.find(state);
    SearchTree tree = fromGoals.tree();
    return number >= 0 && tree.contains(number)
        ? model.costs.of(tree.cost(number), tree.depth(number))
        : PathCost.INFINITE;
  }

  @Override
  public AtState at(StateView state) {
    return new AtState(state);
  }

  /** The bound in one state, whose counterpart in the easier puzzle is called its image. */
  final class AtState implements Estimate {
    /** The crossings from the image, the best first. */
    private final List<FirstStep> options = new ArrayList<>();

    /** The pattern of each kind's family. */
    private final int[] patterns = new int[model.kinds.length];

    /** For each region and each kind above the cap, how many of it or slower must enter. */
    private final int[][] waiting = new int[regions.length][gaps.length];

    // The two parts of the bound.
    private final long costOfImage;
    private final long excess;

    AtState(StateView state) {
      long[] image = new long[easier.width()];
      layout.addToBoat(image, state.boat());
      for (int counter = 0; counter < easier.rules().counters().size(); counter++) {
        layout.addToCounter(image, counter, state.counter(counter));
      }
      // Lone travellers are added up first, which is far quicker when there are thousands.
      int[][] loners = new int[easier.classes().size()][model.places];
      for (int kind = 0; kind < members.length; kind++) {
        Membership member = members[kind];
        if (member.family.length > 1) {
          patterns[kind] = patternOf(member, state);
          layout.add(image, member.group, patterns[kind], member.role == 0 ? 1 : 0);
        } else {
          for (int place = 0; place < model.places; place++) {
            loners[member.group.index()][place] += state.count(place, kind);
          }
        }
      }
      for (SymmetryClass group : easier.classes()) {
        for (int place = 0; place < model.places; place++) {
          layout.add(image, group, place, loners[group.index()][place]);
        }
      }
      costOfImage = costFrom(image);
      listOptions(image);
      long sum = 0;
      for (int region = 0; region < regions.length; region++) {
        int slower = 0;
        int crossings = 0;
        for (int kind = 0; kind < gaps.length; kind++) {
          slower += state.mustEnter(regions[region], kind);
          waiting[region][kind] = slower;
          if (slower > crossings * model.seatsToGoals) {
            crossings = model.crossingsFor(slower);
          }
          sum += gaps[kind] * crossings;
        }
      }
      excess = sum;
    }

    private int patternOf(Membership member, StateView state) {
      int pattern = 0;
      for (int role = 0; role < member.family.length; role++) {
        pattern = member.group.moved(pattern, 1 << role, 0, state.placeOf(member.family[role]));
      }
      return pattern;
    }

    /** Lists the crossings from the image that lead to a goal, the best first. */
    private void listOptions(long[] image) {
      for (moves.of(image); costOfImage < PathCost.INFINITE && moves.next(); ) {
        long rest = costFrom(moves.neighbour());
        if (rest < PathCost.INFINITE) {
          options.add(new FirstStep(moves.move(), model.costs.of(moves.cost(), 1) + rest));
        }
      }
      options.sort(Comparator.comparingLong(FirstStep::cost));
      model.budget.work(10L * options.size());
    }

    /** The bound by any load. */
    long byAnyLoad() {
      return costOfImage >= PathCost.INFINITE
          ? costOfImage
          : costOfImage + model.costs.of(excess, 0);
    }

    @Override
    public long through(Load load, long enough) {
      if (options.isEmpty()) {
        return PathCost.INFINITE;
      }
      long slack = model.costs.amount(enough) - model.costs.amount(costOfImage) - excess;
      long aboveCap = model.costs.of(excess + waste(load, slack), 0);
      for (FirstStep option : options) {
        if (option.cost + aboveCap > enough || mayBecome(load, option.crossing)) {
          // The easier puzzle may have dropped the load's cost.
          return Math.max(model.costs.of(load), option.cost + aboveCap);
        }
        model.budget.work(2L + load.kinds().length);
      }
      return PathCost.INFINITE;
    }

    /** Whether a load, its open seats filled or not, could be a crossing of the easier puzzle. */
    private boolean mayBecome(Load load, FoldedCrossing crossing) {
      int heads = 0;
      for (FoldedCrossing.Part part : crossing.parts()) {
        heads += Integer.bitCount(part.roles()) * part.families();
      }
      if (crossing.from() != load.from()
          || crossing.to() != load.to()
          || heads > load.kinds().length + load.openSeats()) {
        return false;
      }
      for (int kind : load.kinds()) {
        if (!hasPlaceFor(kind, load, crossing)) {
          return false;
        }
      }
      return true;
    }

    /** Compares a load and a crossing on the families with the class and pattern of one kind. */
    private boolean hasPlaceFor(int kind, Load load, FoldedCrossing crossing) {
      Membership member = members[kind];
      int pattern = patternOf(kind, load);
      int spareFamilies = 0;
      int spareInRole = 0;
      for (FoldedCrossing.Part part : crossing.parts()) {
        if (part.group() == member.group && part.pattern() == pattern) {
          spareFamilies += part.families();
          spareInRole += part.families() * ((part.roles() >> member.role) & 1);
        }
      }
      for (int aboard : load.kinds()) {
        Membership other = members[aboard];
        if (other.group == member.group && patternOf(aboard, load) == pattern) {
          spareInRole -= other.role == member.role ? 1 : 0;
          spareFamilies -= isFirstOfFamily(other, load) ? 1 : 0;
        }
      }
      return spareInRole >= 0 && spareFamilies >= 0 && spareFamilies <= load.openSeats();
    }

    private int patternOf(int kind, Load load) {
      return members[kind].family.length > 1 ? patterns[kind] : load.from();
    }

    private boolean isFirstOfFamily(Membership member, Load load) {
      for (int role = 0; role < member.role; role++) {
        if (load.countOf(member.family[role]) > 0) {
          return false;
        }
      }
      return true;
    }

    /**
     * The time above the cap that a load spends without saving a later crossing that is as slow.
     * The sum stops once it is more than the slack.
     */
    private long waste(Load load, long slack) {
      int slowest = gaps.length;
      for (int kind : load.kinds()) {
        slowest = Math.min(slowest, kind);
      }
      int entered = regions.length - 1;
      while (entered >= 0
          && (Model.contains(regions[entered], load.from())
              || !Model.contains(regions[entered], load.to()))) {
        entered--;
      }
      long waste = 0;
      int taken = load.openSeats();
      for (int kind = slowest; kind < gaps.length && waste <= slack; kind++) {
        int before = entered < 0 ? 0 : waiting[entered][kind];
        boolean mustEnter = entered >= 0 && before > (kind == 0 ? 0 : waiting[entered][kind - 1]);
        taken += mustEnter ? load.countOf(kind) : 0;
        if (taken >= model.seats) {
          break;
        }
        waste += model.crossingsFor(before - taken) == model.crossingsFor(before) ? gaps[kind] : 0;
      }
      return waste;
    }

    @Override
    public int effort() {
      return 8;
    }
  }
}
