package solve.search;

import java.util.Arrays;

/** A binary heap of pairs of {@code long}s, ordered by key and then by tie, with no boxing. */
public final class Heap {
  /** Entry i has its key at 2i and its tie at 2i + 1. */
  private long[] entries = new long[32];

  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  public long leastKey() {
    return entries[0];
  }

  public long leastTie() {
    return entries[1];
  }

  public void add(long key, long tie) {
    if (2 * size == entries.length) {
      entries = Arrays.copyOf(entries, StateTable.doubled(entries.length));
    }
    int hole = size++;
    while (hole > 0 && !precedes((hole - 1) / 2, key, tie)) {
      hole = move((hole - 1) / 2, hole);
    }
    put(hole, key, tie);
  }

  public void removeLeast() {
    size--;
    long key = entries[2 * size];
    long tie = entries[2 * size + 1];
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && precedes(child + 1, entries[2 * child], entries[2 * child + 1])) {
        child++;
      }
      if (!precedes(child, key, tie)) {
        break;
      }
      hole = move(child, hole);
    }
    put(hole, key, tie);
  }

  private boolean precedes(int entry, long key, long tie) {
    return entries[2 * entry] < key || (entries[2 * entry] == key && entries[2 * entry + 1] < tie);
  }

  /** Moves an entry into the hole, and returns the new hole. */
  private int move(int entry, int hole) {
    put(hole, entries[2 * entry], entries[2 * entry + 1]);
    return entry;
  }

  private void put(int entry, long key, long tie) {
    entries[2 * entry] = key;
    entries[2 * entry + 1] = tie;
  }
}
