package solve.read.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/** The keys of the format, by where they stand. */
final class Keys {
  static final List<String> PUZZLE =
      List.of(
          "format",
          "title",
          "description",
          "source",
          "params",
          "cast",
          "groups",
          "rowers",
          "boat",
          "rules",
          "places",
          "routes",
          "start",
          "goal",
          "counters",
          "cost",
          "minimize",
          "deadline",
          "$schema");
  static final List<String> ENTRY =
      List.of("members", "count", "prefix", "first", "weight", "time", "value", "trips", "plural");
  static final List<String> BOAT = List.of("capacity", "seats", "crew", "start", "goal", "landing");
  static final List<String> RULE =
      List.of("predator", "prey", "when", "unless", "unless-own", "never", "where", "reason");
  static final List<String> COUNTER = List.of("start", "next", "max");

  private Keys() {}

  /** A mapping that may have these keys and no others. */
  static Section section(Node.Mapping mapping, String what, List<String> keys) {
    return new Section(mapping, what, keys, key -> home(key, keys));
  }

  /** Where a key belongs that stands among the wrong ones, so that it is not taken for a typo. */
  private static @Nullable String home(String key, List<String> neighbours) {
    if (key.equals("cost") && neighbours.equals(ENTRY)) {
      return "for a fare, give each a 'value', and write at the top level: cost: value(everyone)";
    }
    if (key.equals("min") && neighbours.equals(COUNTER)) {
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
    return COUNTER.contains(key) ? "it belongs in an entry of 'counters'" : null;
  }
}
