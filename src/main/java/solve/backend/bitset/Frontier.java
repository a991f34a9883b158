package solve.backend.bitset;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The states at one depth, as the banks that have the boat. Its blocks are used again. */
final class Frontier {
  private final Banks banks;
  private final Banks.BankSet set;
  private final int[] sizes;

  Frontier(Banks banks) {
    this.banks = banks;
    this.set = banks.new BankSet();
    this.sizes = new int[banks.blocks];
  }

  void startWith(long bank) {
    set.add(bank);
    sizes[banks.block(bank)] = 1;
  }

  /** The words of a block, or null if it has no states. */
  long @Nullable [] block(int block) {
    return sizes[block] == 0 ? null : set.existing(block);
  }

  /** Replaces one block by the opposites of a block of banks left behind. */
  void putOpposites(int leftBlock, long[] left, int size) {
    int block = banks.blocks - 1 - leftBlock;
    sizes[block] = size;
    if (size > 0) {
      long[] words = set.writable(block);
      for (int word = 0; word < left.length; word++) {
        words[left.length - 1 - word] = left[word] == 0 ? 0 : banks.opposite(left[word]);
      }
    }
  }

  long size() {
    long size = 0;
    for (int inBlock : sizes) {
      size += inBlock;
    }
    return size;
  }

  /** A bank that is in both frontiers, or -1. */
  long shared(Frontier other) {
    for (int block = 0; block < sizes.length; block++) {
      long[] ours = block(block);
      long[] theirs = other.block(block);
      for (int word = 0; ours != null && theirs != null && word < ours.length; word++) {
        if ((ours[word] & theirs[word]) != 0) {
          return banks.bank(block, word) + Long.numberOfTrailingZeros(ours[word] & theirs[word]);
        }
      }
    }
    return -1;
  }

  /**
   * Offers each bank that has all of {@code needed} and none of {@code barred}, until told no more.
   */
  void offer(long needed, long barred, LongPredicate wantsMore) {
    long decided = needed | barred;
    for (int block = 0; block < sizes.length; block++) {
      long[] words = (block & banks.block(decided)) == banks.block(needed) ? block(block) : null;
      for (int word = 0; words != null && word < words.length; word++) {
        long bits = (word & banks.word(decided)) == banks.word(needed) ? words[word] : 0;
        for (; bits != 0; bits &= bits - 1) {
          long bank = banks.bank(block, word) + Long.numberOfTrailingZeros(bits);
          if ((bank & decided) == needed && !wantsMore.test(bank)) {
            return;
          }
        }
      }
    }
  }
}
