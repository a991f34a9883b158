package solve.search;

import java.util.Arrays;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.budget.Tuning;
import solve.space.RiverSpace;

/**
 * The visited set, which numbers states in the order in which they are added. It keeps whole states
 * and not hashes, because "no solution" must be a proof. A state takes 8 bytes for each of its
 * words, and 8 to 16 bytes in the index.
 *
 * <p>The index is a hash table. Once it would be about as large as the space of all bitmasks, each
 * bitmask gets a slot of its own, and nothing is hashed any more.
 */
public final class StateTable {
  private static final int MAX_SLOT_BITS = 30;
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  /** The index jumps to the size of the space when that is at most 2^this times larger. */
  private static final int DIRECT_JUMP = 3;

  /** The index does not shrink below this, so that it is seldom rebuilt. */
  private static final int SMALL_INDEX = 1 << 10;

  private final int smallIndex;
  private final int maxDirectBits;
  private final int bits;
  private final int width;
  private long[] states;
  private int size;

  /** A state's number plus 1, or 0 in a free slot. */
  private int[] slots = new int[16];

  private boolean direct;

  /** The first state that the index holds, and the first that it still has to hold. */
  private int firstIndexed;

  private int firstNeeded;

  public StateTable(RiverSpace space, Tuning tuning) {
    this.smallIndex = Integer.highestOneBit(tuning.size(SMALL_INDEX, 1));
    this.maxDirectBits = tuning.size(MAX_SLOT_BITS, 0);
    this.bits = space.bits();
    this.width = space.width();
    this.states = new long[4 * width];
  }

  public int size() {
    return size;
  }

  public long[] get(int number) {
    return get(number, new long[width]);
  }

  /** Copies a state into a buffer, and returns the buffer. */
  long[] get(int number, long[] buffer) {
    System.arraycopy(states, number * width, buffer, 0, width);
    return buffer;
  }

  /** The number of a state, or -1. */
  public int find(long[] state) {
    int number = slots[slotOf(state, 0)] - 1;
    if (number >= 0 || firstIndexed == 0) {
      return number;
    }
    firstNeeded = 0;
    reindex();
    return find(state);
  }

  /**
   * Promises that no state before this number will be added again. The index may then drop those
   * states until {@link #find} needs them, which keeps it small enough for the processor's cache.
   */
  void ignoreBefore(int number) {
    firstNeeded = Math.max(0, number);
  }

  /** The number of a state, which is the old {@link #size} if the state is new. */
  public int add(long[] state) {
    int slot = slotOf(state, 0);
    return slots[slot] != 0 ? slots[slot] - 1 : append(state, slot);
  }

  private int append(long[] state, int slot) {
    if (states.length - size * width < width) {
      states = Arrays.copyOf(states, doubled(states.length));
    }
    System.arraycopy(state, 0, states, size * width, width);
    slots[slot] = ++size;
    if (!direct && size - firstIndexed > slots.length / 2) {
      reindex();
    }
    return size - 1;
  }

  /** The next length for an array that grows with the number of states. */
  static int doubled(int length) {
    if (length > LONGEST_ARRAY / 2) {
      throw new GiveUp(Limit.MEMORY);
    }
    return 2 * length;
  }

  private int slotOf(long[] words, int from) {
    if (direct) {
      return (int) words[from];
    }
    long hash = 0;
    for (int word = 0; word < width; word++) {
      hash = (hash ^ words[from + word]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 33) & (slots.length - 1);
    while (slots[slot] != 0 && !holds(slots[slot] - 1, words, from)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** Whether a number is that of the state whose words begin at an index. */
  boolean holds(int number, long[] words, int from) {
    for (int word = 0; word < width; word++) {
      if (states[number * width + word] != words[from + word]) {
        return false;
      }
    }
    return true;
  }

  private void reindex() {
    // Room for half as many again, or the next rebuild could follow at once.
    int needed = size - firstNeeded;
    int entries =
        Math.max(
            Math.min(slots.length, smallIndex),
            doubled(Integer.highestOneBit(needed + needed / 2)));
    int slotBits = Integer.numberOfTrailingZeros(doubled(entries));
    direct = bits <= Math.min(slotBits + DIRECT_JUMP, maxDirectBits);
    firstIndexed = direct ? 0 : firstNeeded;
    int length = 1 << (direct ? bits : slotBits);
    if (length == slots.length) {
      Arrays.fill(slots, 0);
    } else {
      slots = new int[length];
    }
    for (int number = firstIndexed; number < size; number++) {
      slots[slotOf(states, number * width)] = number + 1;
    }
  }
}
