package solve.read.source;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;

/**
 * Names and what they stand for. A name in the wrong case is found only as long as no two names
 * differ by case alone.
 */
public final class Directory<T> {
  private final Map<String, T> exact = new LinkedHashMap<>();
  private final Map<String, String> byCaseless = new HashMap<>();
  private boolean hasCaseTwins;

  /** Adds a name, and returns false if it is taken. */
  public boolean add(String name, T meaning) {
    if (exact.putIfAbsent(name, meaning) != null) {
      return false;
    }
    hasCaseTwins |= byCaseless.put(Names.caseless(name), name) != null;
    return true;
  }

  public boolean hasCaseTwins() {
    return hasCaseTwins;
  }

  public @Nullable T find(String name) {
    T meaning = exact.get(name);
    return meaning != null || hasCaseTwins
        ? meaning
        : exact.get(byCaseless.get(Names.caseless(name)));
  }

  /** What to write in place of a name that was not found. */
  public String advice(String name) {
    String twin = byCaseless.get(Names.caseless(name));
    if (twin != null) {
      return "some names here differ only by case, so case matters; did you mean "
          + InputException.quote(twin)
          + "?";
    }
    return Spelling.advice(name, exact.keySet());
  }
}
