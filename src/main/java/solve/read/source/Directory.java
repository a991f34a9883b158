package solve.read.source;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;

/** Names and what they stand for. Case is ignored unless two names differ by case alone. */
public class Directory<T> {
  private final Map<String, T> exact = new LinkedHashMap<>();
  private final Map<String, String> byCaseless = new HashMap<>();
  private boolean isCaseSensitive;
  private int maxHyphens;

  /** Adds a name, and returns false if it is taken. */
  public boolean add(String name, T meaning) {
    if (exact.putIfAbsent(name, meaning) != null) {
      return false;
    }
    isCaseSensitive |= byCaseless.put(Names.caseless(name), name) != null;
    maxHyphens = Math.max(maxHyphens, name.length() - name.replace("-", "").length());
    return true;
  }

  /** Whether there is such a name, in exactly this case. */
  public boolean has(String name) {
    return exact.containsKey(name);
  }

  /** Whether two names differ by case alone, so that case matters. */
  public boolean isCaseSensitive() {
    return isCaseSensitive;
  }

  /** The most hyphens that any name has, which bounds the search for a name in a longer word. */
  public int maxHyphens() {
    return maxHyphens;
  }

  public @Nullable T find(String name) {
    T meaning = exact.get(name);
    if (meaning != null || isCaseSensitive) {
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
    return exact.keySet().stream().filter(name -> wanted.test(exact.get(name))).toList();
  }

  /** What to write in place of a name that was not found. */
  public String advice(String name) {
    return advice(name, meaning -> true);
  }

  /** The same, offering only the names whose meanings would do. */
  public String advice(String name, Predicate<T> wanted) {
    List<String> names = names(wanted);
    String other = inAnyCase(name);
    if (other != null && names.contains(other)) {
      String guess = "did you mean " + InputException.quote(other) + "?";
      return "some names here differ only by case, so case matters; " + guess;
    }
    return Spelling.advice(name, names);
  }
}
