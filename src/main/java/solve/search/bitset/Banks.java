package solve.search.bitset;

import org.jspecify.annotations.Nullable;
import solve.budget.Tuning;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/**
 * A two-bank space seen as masks of travellers, a bit for each. A <em>bank</em> is such a mask, and
 * a set of banks is a bitset indexed by it, cut into blocks that fit the first-level cache.
 */
final class Banks {
  static final int WORD_BITS = 6;
  private static final int BLOCK_BITS = 16;

  /** For each mask of the six lowest travellers, the bits of a word whose banks contain it. */
  static final long[] CONTAINING = new long[Long.SIZE];

  static {
    for (int low = 0; low < Long.SIZE; low++) {
      for (int bit = low; bit < Long.SIZE; bit = (bit + 1) | low) {
        CONTAINING[low] |= 1L << bit;
      }
    }
  }

  final RiverSpace space;
  final int travellers;
  final long everyone;

  /** How many travellers' bits lie within a block. */
  final int blockBits;

  final int blocks;
  final int wordsInBlock;

  /** The work of one plain loop over a block's words. */
  final long passWork;

  /** The travellers whose bit in a state means the far bank. For the others it means the near. */
  private final long farBits;

  Banks(RiverSpace space, Tuning tuning) {
    this.space = space;
    this.travellers = space.classes().size();
    this.everyone = (1L << travellers) - 1;
    this.blockBits = Math.max(WORD_BITS, Math.min(travellers, tuning.size(BLOCK_BITS, WORD_BITS)));
    this.blocks = 1 << Math.max(0, travellers - blockBits);
    this.wordsInBlock = 1 << (blockBits - WORD_BITS);
    this.passWork = 4L + wordsInBlock / 8;
    this.farBits = space.layout().everyoneAt(1)[0] & everyone;
  }

  /** The bit of a traveller, who is a class of one. */
  static long bit(SymmetryClass traveller) {
    return 1L << traveller.index();
  }

  /** The place of the boat in a state. */
  int side(long state) {
    return (int) (state >>> travellers);
  }

  /** Who is with the boat in a state. */
  long withBoat(long state) {
    return (state ^ farBits ^ -(long) side(state)) & everyone;
  }

  long state(long withBoat, int side) {
    return ((withBoat ^ farBits ^ -(long) side) & everyone) | ((long) side << travellers);
  }

  /** The bank at the first bit of a word. */
  long bank(int block, int word) {
    return ((long) block << blockBits) | ((long) word << WORD_BITS);
  }

  int block(long bank) {
    return (int) (bank >>> blockBits);
  }

  int word(long bank) {
    return (int) (bank >>> WORD_BITS) & (wordsInBlock - 1);
  }

  /** The block that has the opposites of this block's banks, in the opposite order. */
  int oppositeBlock(int block) {
    return blocks - 1 - block;
  }

  /** A word of banks turned into the word of their opposite banks. */
  long opposite(long word) {
    return Long.reverse(word) >>> (travellers < WORD_BITS ? Long.SIZE - (1 << travellers) : 0);
  }

  /** A set of banks. A block takes memory only once it is written. */
  final class BankSet {
    private final long[][] words = new long[blocks][];

    long @Nullable [] existing(int block) {
      return words[block];
    }

    long[] writable(int block) {
      if (words[block] == null) {
        words[block] = new long[wordsInBlock];
      }
      return words[block];
    }

    boolean contains(long bank) {
      long[] held = words[block(bank)];
      return held != null && ((held[word(bank)] >>> bank) & 1) == 1;
    }

    void add(long bank) {
      writable(block(bank))[word(bank)] |= 1L << bank;
    }
  }
}
