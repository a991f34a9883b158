package solve.backend.bitset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import solve.search.Budget;
import solve.search.Distances;
import solve.search.Moves;
import solve.search.ReversedMoves;
import solve.space.symmetry.FoldedCrossing;

/**
 * Distances at two bits a state: whether it was reached, and the second bit of its depth. The
 * boat's side is the first bit. A state's neighbours lie one crossing nearer or one further, so
 * those two bits tell them apart, and the whole depth is the length of the walk back.
 */
final class Depths implements Distances<FoldedCrossing> {
  private final Banks banks;
  private final long[] loads;
  private final long start;

  /** For each side of the boat, by the bank that is left behind. */
  final Banks.BankSet[] reached;

  final Banks.BankSet[] secondBit;

  private final List<long[]> goals = new ArrayList<>();
  private int goalDepth;
  private long size = 1;

  /** The half of a mirrored path that the search itself never reached. */
  private final Map<Long, Integer> beyond = new HashMap<>();

  private int deepest;

  Depths(Banks banks, long[] loads, long start) {
    this.banks = banks;
    this.loads = loads;
    this.start = start;
    this.reached = new Banks.BankSet[] {banks.new BankSet(), banks.new BankSet()};
    this.secondBit = new Banks.BankSet[] {banks.new BankSet(), banks.new BankSet()};
    reached[banks.side(start)].add(left(start));
  }

  void addLayer(long states) {
    size += states;
    deepest++;
  }

  void addGoal(long state, int depth) {
    goals.add(new long[] {state});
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
    addGoal(otherSide, depth - 1);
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
    for (long load : loads) {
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
    return !goals.isEmpty() && banks.space.isGoal(state)
        ? goalDepth
        : walkBack(state[0]).size() - 1;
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
    return (depth >= deepest && !beyond.isEmpty())
        ? beyond.getOrDefault(neighbour[0], -1) == depth
        : wasReachedAt(neighbour[0], depth);
  }

  @Override
  public void forEach(Consumer<long[]> action) {
    long[] state = new long[1];
    for (int side = 0; side < 2; side++) {
      for (int block = 0; block < banks.blocks; block++) {
        long[] words = reached[side].existing(block);
        for (int bit = words == null ? -1 : nextBit(words, 0);
            words != null && bit >= 0;
            bit = nextBit(words, bit + 1)) {
          state[0] = banks.state(banks.everyone ^ (banks.bank(block, 0) + bit), side);
          action.accept(state);
        }
      }
    }
  }

  private static int nextBit(long[] words, int from) {
    for (int word = from / Long.SIZE; word < words.length; word++) {
      long bits = word == from / Long.SIZE ? words[word] & (-1L << from) : words[word];
      if (bits != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return -1;
  }
}
