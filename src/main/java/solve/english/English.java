package solve.english;

import java.util.List;
import solve.puzzle.Noun;

/** Punctuates lists and sentences. */
public final class English {
  /** "A", "A and B", or "A, B and C". If the items have commas, semicolons separate them. */
  public static String list(List<String> items, String conjunction) {
    return list(items, conjunction, false);
  }

  private static String list(List<String> items, String conjunction, boolean lastComma) {
    int last = items.size() - 1;
    if (last <= 0) {
      return String.join("", items);
    }
    boolean hasCommas = items.stream().anyMatch(item -> item.contains(", ") && !item.endsWith(")"));
    String separator = hasCommas && last > 1 ? "; " : ", ";
    String end = (hasCommas || lastComma ? separator : " ") + conjunction + " " + items.get(last);
    return String.join(separator, items.subList(0, last)) + end;
  }

  /** Joins whole clauses: "A is here, and B is there". */
  public static String clauses(List<String> clauses) {
    return list(clauses, "and", true);
  }

  /** Adds a capital and a full stop. A name such as a1 keeps its case, since A1 may exist too. */
  public static String sentence(String clause) {
    String firstWord = clause.substring(0, Math.max(0, clause.indexOf(' ')));
    if (Noun.isCommonNoun(firstWord)) {
      return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }
    return clause + ".";
  }

  public static String quoted(String name) {
    return '"' + name + '"';
  }
}
