package solve.read.puzzle;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Group;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.source.InputException;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/** Reads {@code cast}, and declares every name that it gives. */
final class CastReader {
  static final List<String> KEYS =
      List.of("members", "count", "prefix", "weight", "time", "value", "plural");

  private static final int LONGEST_PLURAL = 200;
  private static final int MOST_NAMED = 100_000;
  private static final int LARGEST_CROWD = 1_000_000_000;
  private static final int MOST_GENERATED_CHARACTERS = 16_000_000;

  private final Namespace names;
  private final Numbers numbers;
  private final List<Traveller> cast = new ArrayList<>();
  private final List<Node> origins = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();
  private long named;
  private long generatedCharacters;
  private boolean timed;

  CastReader(Namespace names, Numbers numbers) {
    this.names = names;
    this.numbers = numbers;
  }

  List<Traveller> read(Node node) {
    if (node instanceof Node.Mapping mapping) {
      for (Node.Entry entry : mapping.entries()) {
        entry(entry);
      }
    } else {
      for (Node.Scalar name : Namespace.listOfNames(node, "cast")) {
        entry(name, new Node.Mapping(List.of(), false, name.location()));
      }
    }
    boolean onlyGroups = cast.stream().allMatch(Traveller::isInGroup);
    names.declareEveryone(
        new Namespace.People(Who.range(0, cast.size()), onlyGroups ? groups : List.of()));
    return cast;
  }

  /** Whether any entry has a {@code time}. */
  boolean timed() {
    return timed;
  }

  /** Where a traveller was declared. */
  Node origin(int traveller) {
    return origins.get(traveller);
  }

  private void entry(Node.Entry entry) {
    Node value = entry.value();
    String name = entry.key().text();
    if (value instanceof Node.Sequence) {
      throw value.error(
          "the entry " + entry.key().quoted() + " is a list",
          "for a group, write " + name + ": {members: [A, B]}");
    }
    if (value instanceof Node.Scalar scalar && !scalar.isAbsent()) {
      throw value.error(
          InputException.quote(name + ": " + scalar.text()) + " is ambiguous",
          "write "
              + name
              + ": {count: "
              + scalar.text()
              + "} for a crowd, or "
              + name
              + ": {weight: "
              + scalar.text()
              + "} for one traveller");
    }
    entry(
        entry.key(),
        value instanceof Node.Mapping mapping
            ? mapping
            : new Node.Mapping(List.of(), false, value.location()));
  }

  private void entry(Node.Scalar key, Node.Mapping attributes) {
    String name = Namespace.validName(key);
    Section section = new Section(attributes, "the cast entry " + key.quoted(), KEYS);
    Node members = section.filled("members", "members: [A, B, C]");
    Node count = section.filled("count", "count: 3");
    Node prefix = section.get("prefix");
    if (members != null && prefix != null) {
      throw section
          .key("prefix")
          .error("'members' and 'prefix' both name the members", "keep one of them");
    }
    boolean isGroup = members != null || prefix != null;
    Attribute weight = attribute(section, "weight", isGroup);
    Attribute time = attribute(section, "time", isGroup);
    Attribute value = attribute(section, "value", isGroup);
    timed |= section.get("time") != null;

    List<Node.Scalar> listed =
        members == null ? List.of() : Namespace.listOfNames(members, "members");
    int size = size(section, listed, List.of(weight, time, value), key);
    int first = cast.size();
    Traveller.Style style =
        members != null
            ? Traveller.Style.MEMBER
            : prefix != null
                ? Traveller.Style.NUMBERED
                : count != null ? Traveller.Style.CROWD : Traveller.Style.SINGLE;
    String stem = prefix == null ? "" : stem(prefix, size);
    String plural = plural(section);
    for (int rank = 0; rank < (isGroup ? size : 1); rank++) {
      Node origin = members != null ? listed.get(rank) : prefix != null ? prefix : key;
      String own =
          members != null
              ? Namespace.validName(listed.get(rank))
              : prefix != null ? stem + (rank + 1) : name;
      names.declare(own, new Namespace.People(Who.of(cast.size()), List.of()), origin);
      cast.add(
          new Traveller(
              own,
              own,
              name,
              style,
              isGroup ? null : plural,
              isGroup ? 1 : size,
              Objects.requireNonNullElse(weight.of(rank), BigDecimal.ONE),
              time.of(rank),
              Objects.requireNonNullElse(value.of(rank), BigDecimal.ZERO),
              null));
      origins.add(key);
    }
    if (isGroup) {
      Group group = new Group(name, first, size);
      groups.add(group);
      names.declare(
          name, new Namespace.People(Who.range(first, first + size), List.of(group)), key);
    }
  }

  /** A plural is only for display, so one too long to be a noun is left unused. */
  private static @Nullable String plural(Section section) {
    String plural = section.text("plural");
    return plural == null || plural.length() > LONGEST_PLURAL || plural.isBlank()
        ? null
        : plural.strip();
  }

  /** One number for all members, a list with one for each, or nothing. */
  private record Attribute(String key, List<BigDecimal> values, boolean isList) {
    @Nullable BigDecimal of(int rank) {
      return values.isEmpty() ? null : values.get(isList ? rank : 0);
    }
  }

  private Attribute attribute(Section section, String key, boolean isGroup) {
    Node node = section.nonEmpty(key, key + ": 2");
    if (node == null) {
      return new Attribute(key, List.of(), false);
    }
    List<BigDecimal> list = numbers.list(node, key);
    if (list != null && !isGroup) {
      throw node.error(
          "'" + key + "' is a list, but a crowd or a single traveller takes one number",
          "write one number, or name the members with 'prefix: P' or 'members: [...]'");
    }
    return new Attribute(
        key, list != null ? list : List.of(numbers.number(node, key)), list != null);
  }

  /** The size that the count, the members and the lists of an entry agree on. */
  private int size(
      Section section, List<Node.Scalar> members, List<Attribute> attributes, Node.Scalar name) {
    Map<String, Long> sizes = new LinkedHashMap<>();
    Node count = section.get("count");
    if (count != null) {
      sizes.put("count", numbers.whole(count, "count").longValue());
    }
    if (!members.isEmpty()) {
      sizes.put("members", (long) members.size());
    }
    for (Attribute attribute : attributes) {
      if (attribute.isList()) {
        sizes.put(attribute.key(), (long) attribute.values().size());
      }
    }
    boolean prefixed = section.get("prefix") != null;
    if (sizes.isEmpty() && prefixed) {
      throw section
          .key("prefix")
          .error("'prefix' does not say how many members there are", "add a count, like count: 3");
    }
    String firstKey = sizes.isEmpty() ? null : sizes.keySet().iterator().next();
    long size = sizes.getOrDefault(firstKey, 1L);
    for (Map.Entry<String, Long> other : sizes.entrySet()) {
      if (other.getValue() != size) {
        throw section
            .key(other.getKey())
            .error(
                "'"
                    + other.getKey()
                    + "' lists "
                    + other.getValue()
                    + ", but '"
                    + firstKey
                    + "' gives "
                    + size,
                "make them agree: one entry for each member");
      }
    }
    Node culprit = firstKey == null ? name : requireNonNull(section.get(firstKey));
    boolean crowd = count != null && !prefixed && members.isEmpty();
    named += crowd ? 0 : size;
    if (crowd && size > LARGEST_CROWD) {
      throw culprit.error(
          "a count of " + size + " is past the limit of 1,000,000,000 for a crowd",
          "write a smaller count");
    }
    if (named > MOST_NAMED) {
      throw culprit.error(
          "this count makes " + named + " named travellers, past the limit of 100,000",
          "write a smaller count, or leave out the names to make a crowd");
    }
    return (int) size;
  }

  private String stem(Node prefix, int size) {
    Node.Scalar written = prefix.scalar("'prefix'", "prefix: P");
    String stem = written.asName() + (written.text().endsWith(" ") ? "-" : "");
    if (!Names.isName(stem + "1")) {
      throw prefix.error(
          "the prefix " + written.quoted() + " does not begin a name",
          "start it with a letter, like prefix: P");
    }
    generatedCharacters += (long) stem.length() * size;
    if (generatedCharacters > MOST_GENERATED_CHARACTERS) {
      throw prefix.error(
          "the generated names are past the limit of 16,000,000 characters in all",
          "write a shorter prefix");
    }
    return stem;
  }
}
