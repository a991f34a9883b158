package solve.search.bitset;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.search.Result;

/**
 * The visited set of the bitset search, at two bits a state: whether the state was reached, and the
 * second bit of its depth. The boat's side is the first bit. A state's neighbours lie one crossing
 * nearer to the start or one further, so those bits are enough to walk back without parent links.
 */
final class VisitedBanks implements Result.AllPlans {
  private final Banks banks;
  private final Loads loads;
  private final long start;

  // These have a set for each side of the boat, and hold a state as the bank that was left behind.
  private final Banks.BankSet[] reached;
  private final Banks.BankSet[] secondBit;

  private List<Long> goals = List.of();
  private int goalDepth;

  VisitedBanks(Banks banks, Loads loads, long start) {
    this.banks = banks;
    this.loads = loads;
    this.start = start;
    this.reached = new Banks.BankSet[] {banks.new BankSet(), banks.new BankSet()};
    this.secondBit = new Banks.BankSet[] {banks.new BankSet(), banks.new BankSet()};
    reached[banks.side(start)].add(left(start));
  }

  /** Where the boat is at a depth. */
  int side(int depth) {
    return banks.side(start) ^ (depth % 2);
  }

  /** Keeps the banks left behind that are safe and new, records their depth, and counts them. */
  int keepNew(int depth, int block, long[] left, long[] safe) {
    long[] old = reached[side(depth)].writable(block);
    int kept = 0;
    for (int word = 0; word < left.length; word++) {
      left[word] &= safe[word] & ~old[word];
      old[word] |= left[word];
      kept += Long.bitCount(left[word]);
    }
    if (kept > 0 && (depth & 2) != 0) {
      long[] marks = secondBit[side(depth)].writable(block);
      for (int word = 0; word < left.length; word++) {
        marks[word] |= left[word];
      }
    }
    return kept;
  }

  /** Of the neighbours of states at the next depth, keeps those at this one, and counts them. */
  int keepAt(int depth, int block, long[] left) {
    long[] old = reached[side(depth)].existing(block);
    if (old == null) {
      return 0;
    }
    long[] marks = secondBit[side(depth)].writable(block);
    long flip = (depth & 2) == 0 ? -1 : 0;
    int kept = 0;
    for (int word = 0; word < left.length; word++) {
      left[word] &= old[word] & (marks[word] ^ flip);
      kept += Long.bitCount(left[word]);
    }
    return kept;
  }

  Result solvedAt(List<Long> nearestGoals, int depth) {
    goals = nearestGoals;
    goalDepth = depth;
    return new Result.Solved(depth, budget -> plan(pathTo(goals.get(0), budget)), this);
  }

  /**
   * Finishes from a state whose mirror image is in the layer before its own. The mirror image of
   * the way back from there to the start is the way on to the goal.
   */
  Result solvedByMirror(long middle, int depth) {
    return new Result.Solved(
        2 * depth - 1,
        budget -> {
          List<Long> path = pathTo(middle, budget);
          List<Long> mirrored = pathTo(mirror(middle), budget);
          for (int step = mirrored.size() - 2; step >= 0; step--) {
            path.add(mirror(mirrored.get(step)));
          }
          return plan(path);
        },
        null);
  }

  private long mirror(long state) {
    return banks.state(banks.withBoat(state), 1 - banks.side(state));
  }

  private long left(long state) {
    return banks.everyone ^ banks.withBoat(state);
  }

  /** The depth of a state that was reached, modulo 4. */
  private int lowDepth(long state) {
    int side = banks.side(state);
    return (side ^ banks.side(start)) + (secondBit[side].contains(left(state)) ? 2 : 0);
  }

  /** The neighbours of a state that are one crossing nearer to the start. */
  private List<Long> parents(long state, Budget budget) {
    budget.work(loads.masks.length);
    int side = 1 - banks.side(state);
    int depth = (lowDepth(state) + 3) % 4;
    List<Long> parents = new ArrayList<>();
    for (long load : loads.masks) {
      long parent = banks.state(left(state) | load, side);
      if ((left(state) & load) == 0
          && reached[side].contains(left(parent))
          && lowDepth(parent) == depth) {
        parents.add(parent);
      }
    }
    return parents;
  }

  /** The states from the start to this one, both included. */
  private List<Long> pathTo(long end, Budget budget) {
    List<Long> path = new ArrayList<>(List.of(end));
    for (long state = end; state != start; path.add(state)) {
      state = parents(state, budget).get(0);
    }
    Collections.reverse(path);
    return path;
  }

  private Plan plan(List<Long> path) {
    List<Crossing> crossings = new ArrayList<>();
    for (int step = 1; step < path.size(); step++) {
      long aboard = banks.withBoat(path.get(step - 1)) & banks.withBoat(path.get(step));
      Party.Builder load = new Party.Builder();
      for (; aboard != 0; aboard &= aboard - 1) {
        load.add(banks.space.classes().get(Long.numberOfTrailingZeros(aboard)).example(0), 1);
      }
      crossings.add(new Crossing(side(step - 1), side(step), load.build()));
    }
    return new Plan(crossings);
  }

  @Override
  public BigInteger count(Budget budget) {
    return new PlanCount(banks, loads, this, budget).count(goals, goalDepth);
  }

  @Override
  public void list(Budget budget, Predicate<Plan> action) {
    Result.AllPlans.forEachPath(
        goals, goalDepth + 1, state -> parents(state, budget), path -> action.test(plan(path)));
  }
}
