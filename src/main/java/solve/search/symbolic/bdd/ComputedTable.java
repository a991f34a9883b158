package solve.search.symbolic.bdd;

import java.util.BitSet;
import solve.budget.Tuning;

/**
 * The cache of results, in which a new entry overwrites an old one. A key is three ints, each a
 * node or, if negative, the code of an operation. The first is never {@link Bdd#FALSE}, which marks
 * an empty entry.
 */
final class ComputedTable {
  static final int MISSING = -1;

  private static final int WIDTH = 4;
  private static final int FIRST_CAPACITY = 1 << 10;
  private static final int MAX_CAPACITY = 1 << 23;

  private final int maxCapacity;
  private int[] entries;
  private long puts;

  ComputedTable(Tuning tuning) {
    this.maxCapacity = tuning.size(MAX_CAPACITY, FIRST_CAPACITY);
    this.entries = new int[WIDTH * Integer.highestOneBit(tuning.size(FIRST_CAPACITY, 1))];
  }

  int capacity() {
    return entries.length / WIDTH;
  }

  int get(int a, int b, int c) {
    int at = slot(a, b, c);
    boolean found = entries[at] == a && entries[at + 1] == b && entries[at + 2] == c;
    return found ? entries[at + 3] : MISSING;
  }

  /** Stores a result, and returns it. */
  int put(int a, int b, int c, int result) {
    if (++puts > capacity() && capacity() < maxCapacity) {
      grow();
    }
    store(a, b, c, result);
    return result;
  }

  /** Forgets every entry that names a node other than these. */
  void retain(BitSet live) {
    for (int at = 0; at < entries.length; at++) {
      if (entries[at] > Bdd.TRUE && !live.get(entries[at])) {
        entries[at - at % WIDTH] = Bdd.FALSE;
      }
    }
  }

  private void grow() {
    int[] old = entries;
    entries = new int[2 * old.length];
    for (int at = 0; at < old.length; at += WIDTH) {
      if (old[at] != Bdd.FALSE) {
        store(old[at], old[at + 1], old[at + 2], old[at + 3]);
      }
    }
  }

  private void store(int a, int b, int c, int result) {
    int at = slot(a, b, c);
    entries[at] = a;
    entries[at + 1] = b;
    entries[at + 2] = c;
    entries[at + 3] = result;
  }

  private int slot(int a, int b, int c) {
    return (NodeTable.hash(a, b, c) * WIDTH) & (entries.length - 1);
  }
}
