package solve.read.yaml;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.read.source.Spelling;

/** A mapping whose keys are the format's own, with every unknown or repeated key refused. */
public final class Section {
  private final Map<String, Node.Entry> entries = new HashMap<>();

  /**
   * Checks the keys.
   *
   * @param misplaced says where a key belongs if the format has it elsewhere, and is otherwise null
   */
  public Section(
      Node.Mapping mapping,
      String what,
      List<String> known,
      Function<String, @Nullable String> misplaced) {
    for (Node.Entry entry : mapping.entries()) {
      String key = entry.key().asKeyword();
      if (!known.contains(key)) {
        String home = misplaced.apply(key);
        String nearest = home != null ? home : Spelling.advice(key, known);
        String advice = mapping.adviceOn(entry, nearest);
        boolean both = !advice.equals(nearest) && Spelling.nearest(key, known) != null;
        throw entry
            .key()
            .error(
                "unknown key " + entry.key().quoted() + " in " + what,
                both ? advice + "; or " + nearest : advice);
      }
      Node.Entry earlier = entries.put(key, entry);
      if (earlier != null) {
        throw entry
            .key()
            .error(
                "duplicate key "
                    + entry.key().quoted()
                    + ": line "
                    + earlier.key().location().line()
                    + " has it too",
                "keep one of them"
                    + (what.equals("a rule") ? ", or start the next rule with '- '" : ""));
      }
    }
  }

  /** The value of an optional key, or null if the key is missing or has no value. */
  public @Nullable Node get(String key) {
    Node.Entry entry = entries.get(key);
    return entry == null || entry.value().isAbsent() ? null : entry.value();
  }

  /** The value of a key that may be left out, but that would be a slip if left empty. */
  public @Nullable Node filled(String key, String example) {
    Node.Entry entry = entries.get(key);
    if (entry != null && entry.value().isAbsent()) {
      throw entry.key().error("'" + key + "' is empty", "write it like " + example);
    }
    return nonEmpty(key, example);
  }

  /** The value of an optional key for which {@code []} and <code>{}</code> are slips. */
  public @Nullable Node nonEmpty(String key, String example) {
    Node value = get(key);
    boolean empty =
        value != null
            && (value.isEmpty()
                || (value instanceof Node.Scalar scalar && scalar.text().isBlank()));
    if (empty) {
      throw key(key).error("'" + key + "' is empty", "write it like " + example);
    }
    return value;
  }

  /** Free text, or null. */
  public @Nullable String text(String key) {
    Node value = get(key);
    return value == null ? null : value.scalar("'" + key + "'", key + ": \"some text\"").text();
  }

  /** A key that is known to be there, to point an error at. */
  public Node.Scalar key(String key) {
    return requireNonNull(entries.get(key)).key();
  }
}
