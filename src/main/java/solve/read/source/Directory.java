package solve.read.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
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
  private int mostHyphens;

  /** Adds a name, and returns false if it is taken. */
  public boolean add(String name, T meaning) {
    if (exact.putIfAbsent(name, meaning) != null) {
      return false;
    }
    hasCaseTwins |= byCaseless.put(Names.caseless(name), name) != null;
    mostHyphens = Math.max(mostHyphens, name.length() - name.replace("-", "").length());
    return true;
  }

  /** Whether there is such a name, in just this case. */
  public boolean has(String name) {
    return exact.containsKey(name);
  }

  public boolean hasCaseTwins() {
    return hasCaseTwins;
  }

  /** The most hyphens that any name has, which bounds the search for a name in a longer word. */
  public int mostHyphens() {
    return mostHyphens;
  }

  public @Nullable T find(String name) {
    T meaning = exact.get(name);
    if (meaning != null || hasCaseTwins) {
      return meaning;
    }
    return exact.get(inAnyCase(name));
  }

  /** A name that differs from this one by case at most, or null. */
  public @Nullable String inAnyCase(String name) {
    return byCaseless.get(Names.caseless(name));
  }

  /** The names whose meanings pass a test, in the order in which they were added. */
  public List<String> names(Predicate<T> wanted) {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, T> entry : exact.entrySet()) {
      if (wanted.test(entry.getValue())) {
        names.add(entry.getKey());
      }
    }
    return names;
  }

  /** What to write in place of a name that was not found. */
  public String advice(String name) {
    return advice(name, meaning -> true);
  }

  /** The same, offering only the names whose meanings would do. */
  public String advice(String name, Predicate<T> wanted) {
    List<String> names = names(wanted);
    String twin = inAnyCase(name);
    if (twin != null && names.contains(twin)) {
      return "some names here differ only by case, so case matters; did you mean "
          + InputException.quote(twin)
          + "?";
    }
    return Spelling.advice(name, names);
  }
}
