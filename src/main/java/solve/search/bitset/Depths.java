package solve.search.bitset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import solve.budget.Budget;
import solve.search.Distances;
import solve.search.ReversedMoves;
import solve.space.Moves;
import solve.space.symmetry.FoldedCrossing;

/**
 * Distances at two bits a state: whether it was reached, and the second bit of its depth. The
 * boat's side is the first bit. A state's neighbours lie one crossing nearer or one further, so
 * those two bits tell them apart, and the whole depth is the length of the walk back.
 */
final class Depths implements Distances<FoldedCrossing> {
  private final Banks banks;
  private final Loads loads;
  private final long start;

  /** For each side of the boat, by the bank that is left behind. */
  private final Banks.BankSet[] reached;

  private final Banks.BankSet[] secondBit;

  private List<long[]> goals = List.of();
  private int goalDepth;
  private long size = 1;

  /** The half of a mirrored path that the search itself never reached. */
  private final Map<Long, Integer> beyond = new HashMap<>();

  private int deepest;

  Depths(Banks banks, Loads loads, long start) {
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

  void addLayer(long states) {
    size += states;
    deepest++;
  }

  void setGoals(List<long[]> states, int depth) {
    goals = states;
    goalDepth = depth;
  }

  /**
   * Finishes a path from a state of the last layer, whose mirror image is in the layer before. The
   * mirror image of the way back from there is the way on to the goal.
   */
  void finishByMirror(long middle) {
    long otherSide = middle;
    int depth = deepest;
    for (long state : walkBack(mirror(middle))) {
      otherSide = mirror(state);
      beyond.put(otherSide, depth++);
    }
    setGoals(List.of(new long[] {otherSide}), depth - 1);
  }

  private long mirror(long state) {
    return banks.state(banks.withBoat(state), 1 - banks.side(state));
  }

  private long left(long state) {
    return banks.everyone ^ banks.withBoat(state);
  }

  /** The states from this one to the start, both included. */
  private List<Long> walkBack(long end) {
    List<Long> path = new ArrayList<>(List.of(end));
    int side = banks.side(end);
    int depth = (side ^ banks.side(start)) + (secondBit[side].contains(left(end)) ? 2 : 0);
    for (long state = end; state != start; path.add(state)) {
      state = stepBack(state, --depth);
    }
    return path;
  }

  private long stepBack(long state, int depth) {
    for (long load : loads.masks()) {
      long earlier = banks.state(left(state) | load, 1 - banks.side(state));
      if ((left(state) & load) == 0 && wasReachedAt(earlier, depth)) {
        return earlier;
      }
    }
    throw new IllegalStateException("no way back");
  }

  private boolean wasReachedAt(long state, int depth) {
    int side = banks.side(state);
    return reached[side].contains(left(state))
        && secondBit[side].contains(left(state)) == ((depth & 2) != 0);
  }

  Loads loads() {
    return loads;
  }

  @Override
  public List<long[]> goals() {
    return goals;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public int depthOf(long[] state) {
    if (!goals.isEmpty() && banks.space.isGoal(state)) {
      return goalDepth;
    }
    return walkBack(state[0]).size() - 1;
  }

  @Override
  public long costOf(long[] state) {
    return 0;
  }

  @Override
  public Moves<FoldedCrossing> predecessors(Budget budget) {
    return new ReversedMoves<>(banks.space, budget);
  }

  @Override
  public boolean isAt(long[] neighbour, int depth, long cost) {
    if (depth >= deepest && !beyond.isEmpty()) {
      return beyond.getOrDefault(neighbour[0], -1) == depth;
    }
    return wasReachedAt(neighbour[0], depth);
  }

  @Override
  public void forEach(Consumer<long[]> action) {
    long[] state = new long[1];
    for (int side : new int[] {0, 1}) {
      reached[side].forEach(
          left -> {
            state[0] = banks.state(banks.everyone ^ left, side);
            action.accept(state);
          });
    }
  }
}
