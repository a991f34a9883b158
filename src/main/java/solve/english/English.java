package solve.english;

import java.util.List;

/** Lists and sentences. */
public final class English {
  /** The words of our own that a sentence can open with. */
  private static final List<String> OPENINGS =
      List.of(
          "the ",
          "no ",
          "none ",
          "nobody ",
          "neither ",
          "any ",
          "anyone ",
          "it ",
          "in ",
          "on ",
          "at ");

  private English() {}

  /** "A", "A and B", or "A, B and C". Commas outside brackets make the list use semicolons. */
  public static String list(List<String> items, String conjunction) {
    return list(items, conjunction, false);
  }

  private static String list(List<String> items, String conjunction, boolean lastComma) {
    int last = items.size() - 1;
    if (last <= 0) {
      return String.join("", items);
    }
    boolean hasCommas = false;
    for (String item : items) {
      hasCommas |= item.contains(", ") && !item.endsWith(")");
    }
    String separator = hasCommas ? "; " : ", ";
    return String.join(separator, items.subList(0, last))
        + (hasCommas || lastComma ? separator : " ")
        + conjunction
        + " "
        + items.get(last);
  }

  /** Whole clauses in one sentence: "A is here, and B is there". */
  public static String clauses(List<String> clauses) {
    return list(clauses, "and", true);
  }

  /** Adds a capital and a full stop. A name keeps its case, since a and A may be two travellers. */
  public static String sentence(String clause) {
    for (String opening : OPENINGS) {
      if (clause.startsWith(opening)) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
      }
    }
    return clause + ".";
  }

  public static String quoted(String name) {
    return '"' + name + '"';
  }
}
