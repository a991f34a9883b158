package solve.english;

import java.util.ArrayList;
import java.util.List;

/**
 * A condition in words: a simple one, or several joined by "and" or "or".
 *
 * @param words the simple condition, or the word that joins the parts
 */
record Clause(String words, List<Clause> parts) {
  static Clause simple(String words) {
    return new Clause(words, List.of());
  }

  /** Joins with "and" if all must hold, and otherwise with "or". */
  static Clause joined(boolean all, List<Clause> clauses) {
    if (clauses.size() == 1) {
      return clauses.get(0);
    }
    String word = all ? "and" : "or";
    List<Clause> parts = new ArrayList<>();
    for (Clause clause : clauses) {
      parts.addAll(clause.words.equals(word) ? clause.parts : List.of(clause));
    }
    return new Clause(word, parts);
  }

  /**
   * Commas show the outermost grouping, and brackets the third level on. So {@code a and (b or c
   * and d)} is "a, and either b or (c and d)".
   */
  String text() {
    if (parts.isEmpty()) {
      return words;
    }
    List<String> texts = new ArrayList<>();
    boolean plain = true;
    for (Clause part : parts) {
      String text = part.inner();
      texts.add(part.words.equals("or") ? "either " + text : text);
      plain &= !text.contains(", ") && !text.contains(" and ") && !text.contains(" or ");
    }
    return plain ? English.list(texts, words) : String.join(", " + words + " ", texts);
  }

  private String inner() {
    List<String> texts = new ArrayList<>();
    for (Clause part : parts) {
      texts.add(part.parts.isEmpty() ? part.words : "(" + part.inner() + ")");
    }
    return parts.isEmpty() ? words : String.join(" " + words + " ", texts);
  }
}
