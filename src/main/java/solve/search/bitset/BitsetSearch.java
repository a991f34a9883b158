package solve.search.bitset;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Task;
import solve.space.Constraint;
import solve.space.FoldedCrossing;
import solve.space.Folding;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/**
 * Breadth-first search on two banks, 64 states at a time. Each layer is a bitset over the bank that
 * has the boat. Taking every load from it gives the banks that are left behind. Those that are safe
 * and new, turned into their opposites, are the next layer. The search takes at most 6 bits for
 * each way to split the travellers. Each block of a layer is worked out on its own, so threads
 * share nothing.
 */
public final class BitsetSearch implements BlockJob {
  private static final int MAX_TRAVELLERS = 32;

  /** The work of compiling a rule for one traveller, or of turning one load into a mask. */
  private static final int SET_UP_WORK = 50;

  /** The passes over a block to filter it, record it, reverse it and look for goals in it. */
  private static final int PASSES = 6;

  private final Banks banks;
  private final SafeBanks[] safe;
  private final Loads loads;
  private final boolean wantsEveryPlan;
  private final Budget budget;
  private final long start;
  private final VisitedBanks visited;
  private final boolean meetsInTheMiddle;

  // The latest layer and its depth, and the layer before it, which the next one overwrites.
  private Frontier layer;
  private Frontier other;
  private int depth;

  public static Result run(Task task, Budget budget) {
    Result.Declined refusal = refusal(task);
    if (refusal != null) {
      return refusal;
    }
    RiverSpace space = task.space(Folding.SPELLED_OUT);
    budget.work((long) SET_UP_WORK * (task.puzzle().rules().size() + 1) * space.classes().size());
    List<FoldedCrossing> loads = space.loads(Loads.MAX_LOADS, budget);
    if (loads == null) {
      return new Result.Declined(
          "it takes at most " + Decimals.grouped(Loads.MAX_LOADS) + " different loads");
    }
    budget.work((long) SET_UP_WORK * loads.size());
    return new BitsetSearch(space, loads, task.want() == Task.Want.EVERY_PLAN, budget).search();
  }

  /** Why this search cannot do a task, or null if it can as long as the loads are few enough. */
  public static Result.@Nullable Declined refusal(Task task) {
    Puzzle puzzle = task.puzzle();
    if (puzzle.river().size() > 2 || puzzle.everyone().heads() > MAX_TRAVELLERS) {
      return new Result.Declined(
          "it needs two banks and at most " + MAX_TRAVELLERS + " travellers");
    }
    if (puzzle.scoring().objective() != Objective.CROSSINGS) {
      return new Result.Declined("it minimizes only crossings");
    }
    if (task.want() == Task.Want.EVERY_PLAN
        && puzzle.cast().stream().anyMatch(traveller -> traveller.count() > 1)) {
      return new Result.Declined(
          "it tells the members of a crowd apart, so it would count each plan many times");
    }
    return task.unlessReversible();
  }

  /** Estimates the fraction of states that are safe, for the side of the boat that has fewer. */
  public static double safeFraction(RiverSpace space, Budget budget) {
    List<Constraint> rules = space.rules().constraints();
    if (rules.isEmpty()) {
      return 1;
    }
    Banks banks = new Banks(space, budget.tuning());
    return Math.min(
        new SafeBanks.Judge(banks, rules, 0).safeFraction(budget),
        new SafeBanks.Judge(banks, rules, 1).safeFraction(budget));
  }

  private BitsetSearch(
      RiverSpace space, List<FoldedCrossing> allLoads, boolean wantsEveryPlan, Budget budget) {
    List<Constraint> rules = space.rules().constraints();
    boolean sameRules = rules.stream().allMatch(rule -> rule.holdsAt(0) == rule.holdsAt(1));
    this.banks = new Banks(space, budget.tuning());
    SafeBanks near = new SafeBanks(banks, rules, 0, budget);
    this.safe = new SafeBanks[] {near, sameRules ? near : new SafeBanks(banks, rules, 1, budget)};
    this.loads = new Loads(banks, allLoads);
    this.wantsEveryPlan = wantsEveryPlan;
    this.budget = budget;
    this.start = space.start()[0];
    this.visited = new VisitedBanks(banks, loads, start);
    this.meetsInTheMiddle = !wantsEveryPlan && sameRules && endsAreMirrored();
    this.layer = new Frontier(banks);
    this.other = new Frontier(banks);
    layer.add(banks.withBoat(start));
  }

  private Result search() {
    long states = 0;
    for (; layer.size() > 0; depth++) {
      states += layer.size();
      budget.reached(states, depth);
      List<Long> goals = findGoals();
      if (!goals.isEmpty()) {
        return visited.solvedAt(goals, depth);
      }
      long middle = meetsInTheMiddle ? layer.shared(other) : -1;
      if (middle >= 0) {
        return visited.solvedByMirror(banks.state(middle, side()), depth);
      }
      budget.proved(0, meetsInTheMiddle ? 2 * depth + 1 : depth + 1);
      other.clear();
      runOnEveryBlock(banks, budget);
      Frontier next = other;
      other = layer;
      layer = next;
    }
    return new Result.Exhausted(null);
  }

  /** Where the boat is in the latest layer. */
  private int side() {
    return visited.side(depth);
  }

  /** Whether the goal is the start with the banks swapped. */
  private boolean endsAreMirrored() {
    return banks.space.goal().isOnlyPlaces()
        && banks.withBoat(start) == banks.everyone
        && mustEndAt(1 - banks.side(start)) == banks.everyone
        && banks.space.isGoal(new long[] {banks.state(banks.everyone, 1 - banks.side(start))});
  }

  private long mustEndAt(int place) {
    long travellers = 0;
    for (SymmetryClass one : banks.space.classes()) {
      if (banks.space.goal().placeOf(one.example(0)) == place) {
        travellers |= Banks.bit(one);
      }
    }
    return travellers;
  }

  private List<Long> findGoals() {
    if (!banks.space.goal().boatMayEndAt(side())) {
      return List.of();
    }
    budget.work(10L * banks.travellers);
    long testWork = (long) banks.travellers + banks.space.compiledRules().at(side()).size();
    List<Long> goals = new ArrayList<>();
    layer.forEachMatching(
        mustEndAt(side()),
        mustEndAt(1 - side()),
        bank -> {
          budget.work(testWork);
          long[] state = {banks.state(bank, side())};
          if (banks.space.isGoal(state)) {
            goals.add(state[0]);
          }
          return wantsEveryPlan || goals.isEmpty();
        });
    return goals;
  }

  @Override
  public long prepare(int block) {
    long work = loads.estimateWork(block, layer, budget);
    if (work == 0) {
      return 0;
    }
    safe[1 - side()].prepare(block);
    return work + PASSES * banks.passWork;
  }

  @Override
  public long run(int block, long[] left, long[] scratch) {
    long work = loads.unload(block, layer, left, scratch);
    int size = visited.keepNew(depth + 1, block, left, safe[1 - side()].in(block));
    other.putOpposites(block, left, size);
    return work + PASSES * banks.passWork;
  }
}
