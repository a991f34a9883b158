package solve.read.yaml;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.source.InputException;
import solve.read.source.Location;
import solve.read.source.Spelling;

/** A piece of a YAML document. A scalar stays text until its key says what it means. */
public sealed interface Node {
  Location location();

  /** Builds a tree from maps, lists, strings and numbers, whose errors point at one location. */
  static Node of(Object value, Location location) {
    if (value instanceof Map<?, ?> map) {
      List<Entry> entries = new ArrayList<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.add(
            new Entry((Scalar) of(entry.getKey(), location), of(entry.getValue(), location)));
      }
      return new Mapping(entries, false, location);
    }
    if (value instanceof List<?> list) {
      return new Sequence(list.stream().map(item -> of(item, location)).toList(), location);
    }
    String text = value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    return new Scalar(text, false, location, location.offset());
  }

  default InputException error(String problem, String advice) {
    return location().error(problem, advice);
  }

  /** Refuses this node if it makes more of something than a limit allows. */
  default void checkLimit(long count, long limit, String things, String advice) {
    location().checkLimit(count, limit, things, advice);
  }

  /** Whether this is no value at all, {@code ~} or {@code null}. */
  default boolean isAbsent() {
    return false;
  }

  /** Whether this is absent, {@code []} or <code>{}</code>. */
  default boolean isEmpty() {
    return isAbsent()
        || items().isEmpty()
        || (this instanceof Mapping map && map.entries().isEmpty());
  }

  /** The items of a list, or this node alone, since one item may stand for a list of one. */
  default List<Node> items() {
    return List.of(this);
  }

  /** This node as a single value, with {@code example} showing how to write one. */
  default Scalar scalar(String what, String example) {
    if (this instanceof Scalar scalar && !isAbsent()) {
      return scalar;
    }
    throw error(what + " needs a single value here, not " + shape(), "write it like " + example);
  }

  /** Which of a key's keywords this node is, with {@code example} showing how to write one. */
  default String oneOf(String key, String example, List<String> keywords) {
    Scalar written = scalar("'" + key + "'", key + ": " + example);
    String keyword = written.asKeyword();
    if (!keywords.contains(keyword)) {
      throw error(
          "'" + key + "' cannot be " + written.quoted(), Spelling.advice(keyword, keywords));
    }
    return keyword;
  }

  default Mapping mapping(String what, String example) {
    if (this instanceof Mapping mapping) {
      return mapping;
    }
    throw error(
        what + " needs 'key: value' pairs here, not " + shape(), "write it like " + example);
  }

  private String shape() {
    if (this instanceof Scalar scalar) {
      return isAbsent() ? "nothing" : scalar.quoted();
    }
    return this instanceof Sequence ? "a list" : "'key: value' pairs";
  }

  /** A single value, which is plain if it has no quotes, and the offset just past it. */
  record Scalar(String text, boolean plain, Location location, int end) implements Node {
    @Override
    public boolean isAbsent() {
      return plain && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
    }

    public String quoted() {
      return InputException.quote(text);
    }

    /** Where a character of the text is, or the scalar's start if escapes have moved it. */
    public Location at(int index) {
      String source = location.source().text();
      boolean quote =
          source.startsWith("\"", location.offset()) || source.startsWith("'", location.offset());
      int start = location.offset() + (quote && !plain && !location.source().isFlag() ? 1 : 0);
      return source.regionMatches(start, text, 0, index)
          ? location.source().at(start + index)
          : location;
    }

    /** A part of the text, without the white space around it. */
    public Scalar part(int from, int to) {
      int first = from;
      int last = to;
      while (first < last && text.charAt(first) <= ' ') {
        first++;
      }
      while (last > first && text.charAt(last - 1) <= ' ') {
        last--;
      }
      boolean hasQuotes = end - location.offset() - text.length() == 2 && !plain;
      int start = location.offset() + (hasQuotes ? 1 : 0);
      boolean verbatim =
          location.source().text().regionMatches(start + first, text, first, last - first);
      Location where = verbatim ? location.source().at(start + first) : location;
      return new Scalar(text.substring(first, last), false, where, where.offset() + last - first);
    }

    public Scalar trimmed() {
      return part(0, text.length());
    }

    /** The parts between commas. */
    public List<Scalar> splitAtCommas() {
      List<Scalar> parts = new ArrayList<>();
      int from = 0;
      for (int comma = text.indexOf(','); comma >= 0; comma = text.indexOf(',', from)) {
        parts.add(part(from, comma));
        from = comma + 1;
      }
      parts.add(part(from, text.length()));
      return parts;
    }

    /** The parts between runs of white space. */
    public List<Scalar> words() {
      List<Scalar> words = new ArrayList<>();
      int from = 0;
      for (int at = 0; at <= text.length(); at++) {
        if (at == text.length() || text.charAt(at) <= ' ') {
          if (at > from) {
            words.add(part(from, at));
          }
          from = at + 1;
        }
      }
      return words;
    }

    /** The text as a name, in which a space reads as a hyphen. */
    public String asName() {
      return asLabel().replace(' ', '-');
    }

    /** The words of the text, with one space between them. */
    public String asLabel() {
      if (Names.end(text, 0) == text.length()) {
        return text; // Most texts are one word, and need no splitting.
      }
      return String.join(" ", words().stream().map(Scalar::text).toList());
    }

    /** The text as one of the format's own words, which have no case and take _ for -. */
    public String asKeyword() {
      return asName().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** A list. */
  record Sequence(List<Node> elements, Location location) implements Node {
    @Override
    public List<Node> items() {
      return elements;
    }
  }

  /** Keys with values. If they were written in braces, a stray comma makes a key. */
  record Mapping(List<Entry> entries, boolean braces, Location location) implements Node {
    private static final int MAX_SHOWN = 10;

    /** The keys whose value is one text, which needs quotes where others need brackets. */
    private static final List<String> TEXTS =
        List.of(
            "title", "description", "source", "reason", "plural", "never", "next", "cost", "until");

    /** A copy in which one of the format's keys has this value, or is removed if that is null. */
    public Mapping with(String keyword, @Nullable Node value) {
      List<Entry> copy = new ArrayList<>(entries);
      int at = 0;
      while (at < copy.size() && !copy.get(at).key().asKeyword().equals(keyword)) {
        at++;
      }
      Node key = at < copy.size() ? copy.remove(at).key() : of(keyword, location);
      if (value != null) {
        copy.add(at, new Entry((Scalar) key, value));
      }
      return new Mapping(copy, braces, location);
    }

    /**
     * Advice on an entry that is not wanted. It may be the end of the value before it, cut off by a
     * comma, as {@code hay} is in <code>{prey: goat, hay}</code>.
     */
    public String adviceOn(Entry stray, String otherwise) {
      if (!stray.value().isAbsent()) {
        return otherwise;
      }
      if (stray.key().text().contains(":")) {
        return "put a space after the colon: " + stray.key().text().replace(":", ": ");
      }
      int at = entries.indexOf(stray);
      if (!braces
          || at == 0
          || !(entries.get(at - 1).value() instanceof Scalar head)
          || head.isAbsent()) {
        return otherwise;
      }
      Scalar key = entries.get(at - 1).key();
      StringJoiner parts = new StringJoiner(", ").add(head.text());
      int end = at;
      while (end < entries.size() && end < at + MAX_SHOWN && entries.get(end).value().isAbsent()) {
        parts.add(entries.get(end++).key().text());
      }
      String whole = parts.toString();
      String cause = "in braces a comma starts a new key; ";
      if (whole.matches("(?!\\p{L})[^,]*\\d, \\d+")) {
        String decimal = key.text() + ": " + whole.replace(", ", ".");
        return cause + "for a decimal comma write a point: " + decimal;
      }
      if (TEXTS.contains(key.asKeyword()) || head.text().matches("(?s).*( except |\\().*")) {
        return cause + "write " + key.text() + ": \"" + whole + "\"";
      }
      return cause + "write " + key.text() + ": [" + whole + "]";
    }
  }

  /** One key and its value. */
  record Entry(Scalar key, Node value) {}
}
