package solve.write;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import solve.puzzle.Decimals;
import solve.puzzle.Names;

/** Lays a document out as the built-in puzzles are: a line for each key, cast entry and rule. */
final class YamlLayout {
  private static final int WIDTH = 100;

  /** The keys whose items each get a line. */
  private static final List<String> LISTED =
      List.of("params", "cast", "groups", "counters", "rules");

  /** The signs that mean nothing to YAML inside a text, even in braces. */
  private static final String HARMLESS = " ()+*%<>=!.;'/";

  private final StringBuilder text = new StringBuilder();

  private YamlLayout() {}

  static String of(Value.Fields document) {
    YamlLayout layout = new YamlLayout();
    document.fields().forEach(layout::key);
    return layout.text.toString();
  }

  private void key(String key, Value value) {
    if (LISTED.contains(key) && value instanceof Value.Fields mapping) {
      text.append(key).append(":\n");
      mapping.fields().forEach((name, entry) -> line("  ", name, entry));
    } else if (key.equals("rules") && value instanceof Value.Items rules) {
      text.append(key).append(":\n");
      rules.items().forEach(rule -> rule((Value.Fields) rule));
    } else {
      line("", key, value);
    }
  }

  private void rule(Value.Fields rule) {
    String line = "  - " + inline(rule);
    if (line.length() <= WIDTH) {
      text.append(line).append('\n');
      return;
    }
    String indent = "  - ";
    for (Map.Entry<String, Value> field : rule.fields().entrySet()) {
      line(indent, field.getKey(), field.getValue());
      indent = "    ";
    }
  }

  private void line(String indent, String key, Value value) {
    String start = indent + scalar(key, "") + ":";
    text.append(start);
    if (value instanceof Value.Text prose) {
      String scalar = scalar(prose.text(), ",");
      if (start.length() + scalar.length() >= WIDTH && canFold(prose.text())) {
        fold(prose.text(), " ".repeat(indent.length() + 2));
      } else {
        text.append(' ').append(scalar);
      }
    } else if (!(value instanceof Value.Fields mapping && mapping.fields().isEmpty())) {
      text.append(' ').append(inline(value));
    }
    text.append('\n');
  }

  /** Folding turns each line break into one space, and has no escapes. */
  private static boolean canFold(String prose) {
    return prose.equals(prose.strip())
        && !prose.contains("  ")
        && prose.codePoints().allMatch(YamlLayout::isVisible);
  }

  private void fold(String prose, String indent) {
    text.append(" >-");
    int column = WIDTH;
    for (String word : prose.split(" ", -1)) {
      if (column + 1 + word.length() > WIDTH) {
        text.append('\n').append(indent).append(word);
        column = indent.length() + word.length();
      } else {
        text.append(' ').append(word);
        column += 1 + word.length();
      }
    }
  }

  private static String inline(Value value) {
    if (value instanceof Value.Text prose) {
      return scalar(prose.text(), "");
    }
    if (value instanceof Value.Decimal decimal) {
      return Decimals.text(decimal.number());
    }
    if (value instanceof Value.Items list) {
      StringJoiner items = new StringJoiner(", ", "[", "]");
      list.items().forEach(item -> items.add(inline(item)));
      return items.toString();
    }
    StringJoiner fields = new StringJoiner(", ", "{", "}");
    ((Value.Fields) value)
        .fields()
        .forEach((key, field) -> fields.add(scalar(key, "") + ": " + inline(field)));
    return fields.toString();
  }

  /** A text as it is where that is certainly safe, and otherwise in quotes. */
  private static String scalar(String prose, String alsoHarmless) {
    boolean plain =
        !prose.isEmpty()
            && (Character.isLetterOrDigit(prose.codePointAt(0)) || prose.startsWith("("))
            && !prose.endsWith(" ")
            && !List.of("null", "true", "false").contains(prose.toLowerCase(Locale.ROOT))
            && prose
                .codePoints()
                .allMatch(c -> Names.continuesName(c) || (HARMLESS + alsoHarmless).indexOf(c) >= 0);
    return plain ? prose : quoted(prose);
  }

  private static String quoted(String prose) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int character : prose.codePoints().toArray()) {
      if (character == '"' || character == '\\') {
        quoted.append('\\').appendCodePoint(character);
      } else if (character == '\n') {
        quoted.append("\\n");
      } else if (isVisible(character)) {
        quoted.appendCodePoint(character);
      } else {
        String escape = Character.isBmpCodePoint(character) ? "\\u%04X" : "\\U%08X";
        quoted.append(String.format(Locale.ROOT, escape, character));
      }
    }
    return quoted.append('"').toString();
  }

  /** Whether YAML takes a character as it is, and a terminal only shows it. */
  private static boolean isVisible(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }
}
