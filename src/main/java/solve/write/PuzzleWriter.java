package solve.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import solve.puzzle.Names;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.yaml.Node;

/** Prints a puzzle file as the built-ins are laid out: a line for each key, cast entry and rule. */
public final class PuzzleWriter {
  private static final int WIDTH = 100;
  private static final int MAX_BYTES = PuzzleFile.MAX_MEGABYTES << 20;

  /** YAML needs a '?' before a key of more than 1,024 characters. */
  private static final int MAX_PLAIN_KEY = 1000;

  /** The top-level keys whose items each get a line. */
  private static final List<String> LISTED =
      List.of("params", "cast", "groups", "counters", "rules");

  /** The keys whose value is text even if it looks like a number. */
  private static final List<String> TEXTS =
      List.of("title", "description", "source", "reason", "plural", "icon", "$schema");

  /**
   * The words that YAML 1.1 readers take for booleans or null. The usual param {@code n} is left
   * plain, as it is in the built-ins and as PyYAML reads it.
   */
  private static final List<String> RESERVED =
      List.of("null", "true", "false", "yes", "no", "on", "off", "y");

  /** The signs that mean nothing to YAML inside a text, even in braces. */
  private static final String HARMLESS = " ()+*%<>=!.;'/";

  private final StringBuilder text = new StringBuilder();

  /** The text of a YAML file, from maps, lists, strings and numbers. */
  public static String yaml(Map<String, ?> document) {
    return yaml((Node.Mapping) Node.of(document, Source.file("", "").at(0)));
  }

  public static String yaml(Node.Mapping document) {
    PuzzleWriter writer = new PuzzleWriter();
    document.entries().forEach(writer::topLevel);
    String yaml = writer.text.toString();
    checkSize(yaml.getBytes(UTF_8).length);
    return yaml;
  }

  private void topLevel(Node.Entry entry) {
    Node value = entry.value();
    String key = entry.key().asKeyword();
    if (LISTED.contains(key) && value instanceof Node.Mapping mapping) {
      text.append(key).append(":\n");
      mapping.entries().forEach(item -> line("  ", item));
    } else if (key.equals("rules") && !value.isEmpty()) {
      text.append("rules:\n");
      value.items().forEach(rule -> rule((Node.Mapping) rule));
    } else {
      line("", entry);
    }
  }

  private void rule(Node.Mapping rule) {
    int start = text.length();
    text.append("  - ");
    inline(rule, false);
    if (text.length() - start <= WIDTH) {
      text.append('\n');
      return;
    }
    text.setLength(start);
    rule.entries().forEach(entry -> line(text.length() == start ? "  - " : "    ", entry));
  }

  private void line(String indent, Node.Entry entry) {
    text.append(indent);
    key(entry, "\n" + indent);
    Node value = entry.value();
    if (!value.isEmpty()) {
      text.append(' ');
      inline(value, isText(entry));
    }
    text.append('\n');
  }

  private void key(Node.Entry entry, String afterLongKey) {
    checkSize(text.length());
    String key = plainOrQuoted(entry.key().text());
    text.append(key.length() > MAX_PLAIN_KEY ? "? " + key + afterLongKey : key).append(':');
  }

  private static boolean isText(Node.Entry entry) {
    return TEXTS.contains(entry.key().asKeyword());
  }

  private void inline(Node value, boolean isText) {
    checkSize(text.length());
    String separator = "";
    if (value instanceof Node.Scalar scalar) {
      boolean isNumber = !isText && scalar.text().matches("-?(0|[1-9]\\d*)(\\.\\d+)?");
      text.append(isNumber ? scalar.text() : plainOrQuoted(scalar.text()));
    } else if (value instanceof Node.Mapping mapping) {
      text.append('{');
      for (Node.Entry entry : mapping.entries()) {
        if (!entry.value().isAbsent()) {
          text.append(separator);
          key(entry, " ");
          text.append(' ');
          inline(entry.value(), isText(entry));
          separator = ", ";
        }
      }
      text.append('}');
    } else {
      text.append('[');
      for (Node item : value.items()) {
        text.append(separator);
        inline(item, false);
        separator = ", ";
      }
      text.append(']');
    }
  }

  /** Aliases are written out in full, so the text can be far larger than its file was. */
  private static void checkSize(int size) {
    if (size > MAX_BYTES) {
      throw new InputException(
          "written out in full, this puzzle is past the limit of 4 MB for a file",
          "give the flags to each command, or edit a copy of the file");
    }
  }

  /** A text as it is if every YAML reader takes that for the same text, and otherwise in quotes. */
  private static String plainOrQuoted(String prose) {
    // With no space in it, a text that starts with a digit may be a number or a date.
    boolean startsSafely = prose.matches("(?s)[\\p{L}(].*|\\d+ .*");
    boolean plain =
        startsSafely
            && !prose.endsWith(" ")
            && !prose.equals("N")
            && !RESERVED.contains(prose.toLowerCase(Locale.ROOT))
            && prose.codePoints().allMatch(c -> Names.continuesName(c) || HARMLESS.indexOf(c) >= 0);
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
