package solve.search.bitset;

import java.util.Arrays;
import java.util.function.LongPredicate;

/** The states at one depth, as the banks that have the boat. Its memory is reused. */
final class Frontier {
  private final Banks banks;
  private final Banks.BankSet set;

  /** How many states each block has. The words of a block with none mean nothing. */
  private final int[] sizes;

  Frontier(Banks banks) {
    this.banks = banks;
    this.set = banks.new BankSet();
    this.sizes = new int[banks.blocks];
  }

  /** Adds a new bank. This is only for a frontier that has never been cleared. */
  void add(long bank) {
    set.add(bank);
    sizes[banks.block(bank)]++;
  }

  void clear() {
    Arrays.fill(sizes, 0);
  }

  /** The words of a block that has states. */
  long[] words(int block) {
    return set.writable(block);
  }

  /** Replaces one block by the opposites of a block of banks left behind. */
  void putOpposites(int leftBlock, long[] left, int size) {
    int block = banks.oppositeBlock(leftBlock);
    sizes[block] = size;
    if (size > 0) {
      long[] words = set.writable(block);
      for (int word = 0; word < left.length; word++) {
        words[left.length - 1 - word] = left[word] == 0 ? 0 : banks.opposite(left[word]);
      }
    }
  }

  int size(int block) {
    return sizes[block];
  }

  long size() {
    return Arrays.stream(sizes).asLongStream().sum();
  }

  /** A bank that is in both frontiers, or -1. */
  long shared(Frontier other) {
    for (int block = 0; block < sizes.length; block++) {
      if (sizes[block] == 0 || other.sizes[block] == 0) {
        continue;
      }
      long[] ours = words(block);
      long[] theirs = other.words(block);
      for (int word = 0; word < ours.length; word++) {
        if ((ours[word] & theirs[word]) != 0) {
          return banks.bank(block, word) + Long.numberOfTrailingZeros(ours[word] & theirs[word]);
        }
      }
    }
    return -1;
  }

  /** Visits the banks with every needed traveller and no barred one, while the action is true. */
  void forEachMatching(long needed, long barred, LongPredicate action) {
    long decided = needed | barred;
    long fitting = 0;
    for (int low = 0; low < Long.SIZE; low++) {
      fitting |= ((low ^ needed) & decided) % Long.SIZE == 0 ? 1L << low : 0;
    }
    for (int block = 0; block < sizes.length; block++) {
      if (sizes[block] == 0 || (block & banks.block(decided)) != banks.block(needed)) {
        continue;
      }
      long[] words = words(block);
      for (int word = 0; word < words.length; word++) {
        if ((word & banks.word(decided)) != banks.word(needed)) {
          continue;
        }
        for (long bits = words[word] & fitting; bits != 0; bits &= bits - 1) {
          if (!action.test(banks.bank(block, word) + Long.numberOfTrailingZeros(bits))) {
            return;
          }
        }
      }
    }
  }
}
