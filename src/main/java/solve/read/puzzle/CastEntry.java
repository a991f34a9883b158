package solve.read.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Traveller;
import solve.read.expression.Literals;
import solve.read.expression.Numbers;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/** One entry of {@code cast}: what kind it is, how large, and the numbers of its members. */
final class CastEntry {
  private static final int LONGEST_PLURAL = 200;
  private static final int MAX_TRIPS = 1_000_000_000;

  /** One number for all members, or a list with one for each. */
  private record Attribute(List<BigDecimal> values, boolean isList) {}

  private final Node.Scalar key;
  private final String group;
  private final Section section;
  private final Numbers numbers;
  private final Traveller.Style style;
  private final List<Node.Scalar> members;
  private final @Nullable String plural;
  private final Map<String, Attribute> attributes = new LinkedHashMap<>();

  /** The size that each key gives. They all agree. */
  private final Map<String, Long> sizes = new LinkedHashMap<>();

  CastEntry(Node.Scalar key, Node.Mapping mapping, Numbers numbers) {
    this.key = key;
    this.group = key.asName();
    this.numbers = numbers;
    this.section = Keys.section(mapping, "the cast entry " + key.quoted(), Keys.ENTRY);
    Node listed = section.filled("members", "members: [A, B, C]");
    Node count = section.filled("count", "count: 3");
    this.style = style();
    this.members = listed == null ? List.of() : NewNames.list(listed, "members");
    this.plural = plural();
    if (count != null) {
      sizes.put("count", numbers.whole(count, "count").longValue());
    }
    if (listed != null) {
      sizes.put("members", (long) members.size());
    }
    for (String attribute : List.of("weight", "time", "value", "trips")) {
      readAttribute(attribute);
    }
    checkTrips();
    checkSizes();
  }

  Node.Scalar key() {
    return key;
  }

  boolean has(String attribute) {
    return section.get(attribute) != null;
  }

  @Nullable Node get(String attribute) {
    return section.get(attribute);
  }

  /** What {@code members} lists. */
  List<Node.Scalar> members() {
    return members;
  }

  boolean isCrowd() {
    return style == Traveller.Style.CROWD;
  }

  boolean isGroup() {
    return style == Traveller.Style.MEMBER || style == Traveller.Style.NUMBERED;
  }

  long size() {
    return sizes.isEmpty() ? 1 : sizes.values().iterator().next();
  }

  /** What gave the size. */
  Node sizeOrigin() {
    return sizes.isEmpty() ? key : requireNonNull(section.get(sizes.keySet().iterator().next()));
  }

  /** A member of a group, or at rank 0 the one traveller or the whole crowd. */
  Traveller traveller(int rank, String label) {
    BigDecimal trips = number("trips", rank);
    return new Traveller(
        label.replace(' ', '-'),
        label,
        group,
        style,
        isGroup() ? null : plural,
        isGroup() ? 1 : (int) size(),
        requireNonNullElse(number("weight", rank), BigDecimal.ONE),
        number("time", rank),
        requireNonNullElse(number("value", rank), BigDecimal.ZERO),
        trips == null ? null : trips.longValue());
  }

  private @Nullable BigDecimal number(String name, int rank) {
    Attribute attribute = attributes.get(name);
    if (attribute == null) {
      return null;
    }
    return attribute.values().get(attribute.isList() ? rank : 0);
  }

  private Traveller.Style style() {
    List<String> namers = new ArrayList<>();
    for (String namer : List.of("members", "prefix", "first")) {
      if (has(namer)) {
        namers.add(namer);
      }
    }
    if (namers.size() > 1) {
      throw section
          .key(namers.get(1))
          .error(
              "'" + namers.get(0) + "' and '" + namers.get(1) + "' both name the members",
              "keep one of them");
    }
    if (namers.isEmpty()) {
      return has("count") ? Traveller.Style.CROWD : Traveller.Style.SINGLE;
    }
    return has("prefix") ? Traveller.Style.NUMBERED : Traveller.Style.MEMBER;
  }

  /** A plural is only for display, so one too long to be a noun is left unused. */
  private @Nullable String plural() {
    String text = section.text("plural");
    if (text == null || text.length() > LONGEST_PLURAL || text.isBlank()) {
      return null;
    }
    return text.strip();
  }

  private void readAttribute(String name) {
    Node node = section.nonEmpty(name, name + ": 2");
    if (node == null) {
      return;
    }
    if (isGroup() && node.items().size() == 1) {
      Literals.refuseLooseList(node.items().get(0), name + ": ");
    }
    List<BigDecimal> list = numbers.list(node, name);
    if (list == null) {
      attributes.put(name, new Attribute(List.of(numbers.number(node, name)), false));
      return;
    }
    if (!isGroup()) {
      throw node.error(
          "'" + name + "' is a list, but a crowd or a single traveller takes one number",
          "write one number, or name the members with 'prefix: P' or 'members: [...]'");
    }
    attributes.put(name, new Attribute(list, true));
    sizes.put(name, (long) list.size());
  }

  private void checkTrips() {
    Attribute trips = attributes.get("trips");
    if (trips == null) {
      return;
    }
    if (isCrowd()) {
      throw section
          .key("trips")
          .error(
              "'trips' counts for each traveller, but the members of a crowd cannot be told apart",
              "add a prefix to name them, like prefix: P");
    }
    Node node = requireNonNull(section.get("trips"));
    for (BigDecimal most : trips.values()) {
      if (Numbers.whole(most, node, "trips").longValue() > MAX_TRIPS) {
        throw node.error(
            "'trips' is past the limit of 1,000,000,000",
            "write fewer, or leave it out for no limit");
      }
    }
  }

  private void checkSizes() {
    if (sizes.isEmpty() && isGroup()) {
      String namer = has("prefix") ? "prefix" : "first";
      throw section
          .key(namer)
          .error(
              "'" + namer + "' does not say how many members there are",
              "add a count, like count: 3");
    }
    for (Map.Entry<String, Long> other : sizes.entrySet()) {
      if (other.getValue() != size()) {
        String first = sizes.keySet().iterator().next();
        throw section
            .key(other.getKey())
            .error(
                "'"
                    + other.getKey()
                    + "' lists "
                    + other.getValue()
                    + ", but '"
                    + first
                    + "' gives "
                    + size(),
                "make them agree: one entry for each member");
      }
    }
  }
}
