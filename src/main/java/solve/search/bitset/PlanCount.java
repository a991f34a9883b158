package solve.search.bitset;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import solve.budget.Budget;

/**
 * Counts shortest plans, working back from the goals a layer at a time. Every crossing can be
 * undone, so taking each load from the states that lie on shortest plans at one depth marks those
 * at the depth before, 64 at a time. The ways to finish from one of them are the sum over the
 * states that it leads to.
 */
final class PlanCount implements BlockJob {
  /** Adding up the counts of a block takes about this many times the work of marking it. */
  private static final int ADDING_FACTOR = 8;

  /** A long has room for the sum of one digit for every load, and for a carry. */
  private static final int DIGIT_BITS = Long.SIZE - 2 - Loads.LOG_OF_MAX_LOADS;

  private final Banks banks;
  private final Loads loads;
  private final VisitedBanks visited;
  private final Budget budget;
  private final int digitBits;

  /** The states on shortest plans at one depth, and by block the ways to finish from each. */
  private final class Layer {
    final Frontier states = new Frontier(banks);
    final BlockCounts[] ways = new BlockCounts[banks.blocks];
  }

  private Layer later;
  private Layer earlier;

  /** The depth of the earlier layer. */
  private int depth;

  PlanCount(Banks banks, Loads loads, VisitedBanks visited, Budget budget) {
    this.banks = banks;
    this.loads = loads;
    this.visited = visited;
    this.budget = budget;
    this.digitBits = budget.tuning().size(DIGIT_BITS, 1);
    this.later = new Layer();
    this.earlier = new Layer();
  }

  BigInteger count(List<Long> goals, int goalDepth) {
    for (long goal : goals) {
      budget.work(1);
      later.states.add(banks.withBoat(goal));
    }
    for (int block = 0; block < banks.blocks; block++) {
      if (later.states.size(block) > 0) {
        later.ways[block] = new BlockCounts(later.states.words(block), 1);
        Arrays.fill(later.ways[block].digits, 1);
      }
    }
    for (depth = goalDepth - 1; depth >= 0; depth--) {
      runOnEveryBlock(banks, budget);
      later = earlier;
      earlier = new Layer();
    }
    // At depth 0 there is only the start.
    return later.ways[banks.block(banks.withBoat(banks.space.start()[0]))].first();
  }

  @Override
  public long prepare(int block) {
    return ADDING_FACTOR * loads.estimateWork(block, later.states, budget);
  }

  @Override
  public long run(int block, long[] left, long[] scratch) {
    long work = loads.unload(block, later.states, left, scratch) + 2 * banks.passWork;
    int size = visited.keepAt(depth, block, left);
    if (size == 0) {
      return work;
    }
    earlier.states.putOpposites(block, left, size);

    List<Loads.Group> groups = loads.leaving(block, later.states);
    int width = 1;
    for (Loads.Group group : groups) {
      width = Math.max(width, later.ways[block | group.block()].width);
    }
    int opposite = banks.oppositeBlock(block);
    BlockCounts ways = new BlockCounts(earlier.states.words(opposite), width);
    for (Loads.Group group : groups) {
      for (Loads.Bundle bundle : group.bundles()) {
        work += ways.addAcross(bundle, later.ways[block | group.block()], left);
      }
    }
    ways.carry();
    earlier.ways[opposite] = ways;
    return work + 4 * banks.passWork + (long) size * width / 2;
  }

  /**
   * A whole number of any size for each state in one block of a layer. The numbers lie in the order
   * of the states' bits, so a state's number is found by its rank: how many bits are set before it.
   *
   * <p>A number is a few digits, lowest first, each in a long with room to spare. So one can be
   * added for every load with no test for overflow, and {@link #carry} tidies up once afterwards.
   * In base 10, adding [7, 9] and [8, 4] would give [15, 13], and carrying [5, 4, 1]: 97 + 48 =
   * 145.
   */
  private final class BlockCounts {

    private final long[] states;

    /** For each word, the rank of its first state. */
    private final int[] ranks;

    private final int size;
    private int width;
    private long[] digits;

    /** Zero for each state, with room for numbers of {@code width} digits. */
    BlockCounts(long[] states, int width) {
      this.states = states;
      this.ranks = new int[states.length];
      int rank = 0;
      for (int word = 0; word < states.length; word++) {
        ranks[word] = rank;
        rank += Long.bitCount(states[word]);
      }
      this.size = rank;
      this.width = width;
      this.digits = new long[size * width];
    }

    /**
     * Adds a number of {@code source} for each crossing of a bundle that joins one of its states to
     * one of ours. Returns the work.
     *
     * @param left our states as the banks that they leave behind, which is in the opposite order
     */
    long addAcross(Loads.Bundle bundle, BlockCounts source, long[] left) {
      long tried = 0;
      long added = 0;
      for (int from = bundle.word(); from < left.length; from = (from + 1) | bundle.word()) {
        int to = from ^ bundle.word();
        if (source.states[from] != 0 && left[to] != 0) {
          tried += bundle.lows().length;
          added += addWord(bundle.lows(), source, from, left[to], ranks[left.length - 1 - to]);
        }
      }
      int words = left.length >> Integer.bitCount(bundle.word());
      return 1 + (words + 2 * tried + added * (1 + width)) / 4;
    }

    private int addWord(int[] lows, BlockCounts source, int word, long left, int firstRank) {
      long theirs = source.states[word];
      int theirFirstRank = source.ranks[word];
      long[] theirDigits = source.digits;
      int theirWidth = source.width;
      int added = 0;
      for (int low : lows) {
        long crossings = ((theirs & Banks.CONTAINING[low]) >>> low) & left;
        added += Long.bitCount(crossings);
        for (; crossings != 0; crossings &= crossings - 1) {
          long bit = crossings & -crossings;
          int from = (theirFirstRank + Long.bitCount(theirs & ((bit << low) - 1))) * theirWidth;
          int to = (firstRank + Long.bitCount(left & -bit) - 1) * width;
          digits[to] += theirDigits[from];
          for (int digit = 1; digit < theirWidth; digit++) {
            digits[to + digit] += theirDigits[from + digit];
          }
        }
      }
      return added;
    }

    /** Brings every digit back into range, with one more digit for all if some number needs it. */
    void carry() {
      long mask = (1L << digitBits) - 1;
      long highest = 0;
      for (int number = 0; number < digits.length; number += width) {
        for (int digit = number; digit < number + width - 1; digit++) {
          digits[digit + 1] += digits[digit] >>> digitBits;
          digits[digit] &= mask;
        }
        highest |= digits[number + width - 1];
      }
      if (highest > mask) {
        long[] wider = new long[size * (width + 1)];
        for (int rank = 0; rank < size; rank++) {
          System.arraycopy(digits, rank * width, wider, rank * (width + 1), width);
        }
        digits = wider;
        width++;
        carry();
      }
    }

    BigInteger first() {
      BigInteger number = BigInteger.ZERO;
      for (int digit = width - 1; digit >= 0; digit--) {
        number = number.shiftLeft(digitBits).add(BigInteger.valueOf(digits[digit]));
      }
      return number;
    }
  }
}
