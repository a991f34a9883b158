package solve.read.yaml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * YAML's merge key: <code>{&lt;&lt;: *adult, time: 3}</code> has the other keys of an adult too.
 */
final class Merges {
  private Merges() {}

  /** Puts the merged entries in the key's place. A mapping's own keys win, then earlier ones. */
  static List<Node.Entry> expand(List<Node.Entry> written) {
    Set<String> keys = new HashSet<>();
    for (Node.Entry entry : written) {
      keys.add(entry.key().text());
    }
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : written) {
      if (!entry.key().plain() || !entry.key().text().equals("<<")) {
        entries.add(entry);
        continue;
      }
      for (Node other : entry.value().items()) {
        for (Node.Entry merged : other.mapping("the merge key '<<'", "<<: *anchor").entries()) {
          if (keys.add(merged.key().text())) {
            entries.add(merged);
          }
        }
      }
    }
    return entries;
  }
}
