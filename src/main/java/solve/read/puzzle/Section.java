package solve.read.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.read.source.InputException;
import solve.read.source.Spelling;
import solve.read.yaml.Node;

/** A mapping whose keys are the format's own. It refuses every unknown or repeated key. */
final class Section {
  static final List<String> PUZZLE =
      keys(
          "format title description source params cast groups rowers boat rules places routes"
              + " start goal until counters cost minimize deadline $schema");
  static final List<String> ENTRY =
      keys("members count prefix first weight time value trips plural icon");
  static final List<String> BOAT = keys("capacity seats crew start goal landing");
  static final List<String> RULE = keys("predator prey when unless unless-own never where reason");
  static final List<String> COUNTER = keys("each start next max");
  static final List<String> LINE_OF_SET =
      keys(
          "id fingerprint puzzle prompt status crossings count distinct tricks states solution"
              + " plan");

  final Node.Mapping mapping;
  private final Map<String, Node.Entry> entries = new HashMap<>();

  /** Checks the keys of a mapping that messages call {@code what}. */
  Section(Node.Mapping mapping, String what, List<String> known) {
    this.mapping = mapping;
    for (Node.Entry entry : mapping.entries()) {
      Node.Scalar written = entry.key();
      String key = written.asKeyword();
      if (!known.contains(key)) {
        String onKey = adviceOn(key, known);
        String advice = mapping.adviceOn(entry, onKey);
        boolean both = !advice.equals(onKey) && Spelling.nearest(key, known) != null;
        String problem = "unknown key " + written.quoted() + " in " + what;
        throw written.error(problem, both ? advice + "; or " + onKey : advice);
      }
      Node.Entry earlier = entries.put(key, entry);
      if (earlier != null) {
        int line = earlier.key().location().line();
        throw written.error(
            "duplicate key " + written.quoted() + ": line " + line + " has it too",
            "keep one of them" + (known.equals(RULE) ? ", or start the next rule with '- '" : ""));
      }
    }
  }

  private static List<String> keys(String list) {
    return List.of(list.split(" ", -1));
  }

  /** Says where a key belongs if the format has it elsewhere, and otherwise suggests a spelling. */
  private static String adviceOn(String key, List<String> known) {
    if (known.equals(LINE_OF_SET)) {
      return "remove it, or give the line to 'solve batch'";
    }
    if (key.equals("cost") && known.equals(ENTRY)) {
      return "for a fare, give each a 'value', and write at the top level: cost: value(everyone)";
    }
    if (key.equals("min") && known.equals(COUNTER)) {
      return "a counter is never below 0; shift its values so that the least is 0";
    }
    if (PUZZLE.contains(key)) {
      return "it belongs at the top level, with no indent";
    }
    if (ENTRY.contains(key)) {
      return "it belongs in an entry of 'cast'";
    }
    if (BOAT.contains(key)) {
      return "it belongs under 'boat'";
    }
    if (RULE.contains(key)) {
      return "it belongs in an item of 'rules'";
    }
    if (COUNTER.contains(key)) {
      return "it belongs in an entry of 'counters'";
    }
    return Spelling.advice(key, known);
  }

  boolean has(String key) {
    return get(key) != null;
  }

  /** The value of an optional key, or null if the key is missing or has no value. */
  @Nullable Node get(String key) {
    Node.Entry entry = entries.get(key);
    return entry == null || entry.value().isAbsent() ? null : entry.value();
  }

  /** The same, but it refuses {@code []} and <code>{}</code>, which are probably mistakes. */
  @Nullable Node nonEmpty(String key, String example) {
    return has(key) ? filled(key, example) : null;
  }

  /** The same, but it also refuses the key with no value. */
  @Nullable Node filled(String key, String example) {
    Node.Entry entry = entries.get(key);
    if (entry == null) {
      return null;
    }
    Node value = entry.value();
    if (value.isEmpty() || (value instanceof Node.Scalar scalar && scalar.text().isBlank())) {
      throw error(key, "'" + key + "' is empty", "write it like " + example);
    }
    return value;
  }

  /** Free text, or null. */
  @Nullable String text(String key) {
    Node value = get(key);
    return value == null ? null : value.scalar("'" + key + "'", key + ": \"some text\"").text();
  }

  /** An error that points at a key that is known to be there. */
  InputException error(String key, String problem, String advice) {
    return requireNonNull(entries.get(key)).key().error(problem, advice);
  }
}
