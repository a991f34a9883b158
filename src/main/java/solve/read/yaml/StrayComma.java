package solve.read.yaml;

import java.util.List;
import java.util.StringJoiner;

/** Explains a key that is really the tail of a value, as {@code hay} in {@code prey: goat, hay}. */
final class StrayComma {
  private static final int MAX_SHOWN = 10;

  /** The keys whose value is one text, which needs quotes where others need brackets. */
  private static final List<String> TEXTS =
      List.of("title", "description", "source", "reason", "plural", "never", "next", "cost");

  private StrayComma() {}

  static String advice(Node.Mapping mapping, Node.Entry stray, String otherwise) {
    if (!stray.value().isAbsent()) {
      return otherwise;
    }
    if (stray.key().text().contains(":")) {
      return "put a space after the colon: " + stray.key().text().replace(":", ": ");
    }
    List<Node.Entry> entries = mapping.entries();
    int at = 0;
    while (entries.get(at).key().location().offset() != stray.key().location().offset()) {
      at++;
    }
    if (!mapping.braces()
        || at == 0
        || !(entries.get(at - 1).value() instanceof Node.Scalar head)
        || head.isAbsent()) {
      return otherwise;
    }
    Node.Scalar key = entries.get(at - 1).key();
    StringJoiner whole = new StringJoiner(", ").add(head.text());
    int end = at;
    while (end < entries.size() && end < at + MAX_SHOWN && entries.get(end).value().isAbsent()) {
      whole.add(entries.get(end++).key().text());
    }
    String cause = "in braces a comma starts a new key; ";
    if (whole.toString().matches("(?!\\p{L})[^,]*\\d, \\d+")) {
      return cause
          + "for a decimal comma write a point: "
          + key.text()
          + ": "
          + whole.toString().replace(", ", ".");
    }
    if (TEXTS.contains(key.asKeyword()) || head.text().contains(" except ")) {
      return cause + "write " + key.text() + ": \"" + whole + "\"";
    }
    return cause + "write " + key.text() + ": [" + whole + "]";
  }
}
