package solve.puzzle;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** A cache of a fixed total size, which drops the least recently used result first. */
public final class Memo<K, V> {
  private final Map<K, V> results = new LinkedHashMap<>(16, 0.75f, true);
  private final long capacity;
  private final ToLongFunction<V> sizeOf;
  private long used;

  /** A cache of so many results, whatever their size. */
  public Memo(long entries) {
    this(entries, result -> 1);
  }

  public Memo(long capacity, ToLongFunction<V> sizeOf) {
    this.capacity = capacity;
    this.sizeOf = sizeOf;
  }

  public V get(K key, Supplier<V> compute) {
    V result = results.get(key);
    if (result == null) {
      result = compute.get();
      used += sizeOf.applyAsLong(result);
      for (Iterator<V> oldest = results.values().iterator();
          used > capacity && oldest.hasNext();
          oldest.remove()) {
        used -= sizeOf.applyAsLong(oldest.next());
      }
      results.put(key, result);
    }
    return result;
  }
}
