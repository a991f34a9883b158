package solve.read.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static solve.read.source.InputException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Group;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.puzzle.Namespace.People;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads {@code cast}, declares every name that it gives, and keeps it within the limits. */
final class CastReader {
  private static final int MAX_NAMED = 100_000;
  private static final int MAX_CROWD = 1_000_000_000;
  private static final int MAX_WITH_TRIPS = 1_000;
  private static final int MAX_TRIPS = 1_000_000_000;
  private static final int MAX_GENERATED_CHARACTERS = 16_000_000;
  private static final int MAX_PLURAL_LENGTH = 200;
  private static final int MAX_ICON_LENGTH = 100;

  /** An entry of the cast, and the travellers that it declares. */
  record Declared(Node.Scalar key, Section section, boolean isGroup, Who members) {}

  /** The attributes that any entry has, such as {@code time}. */
  final Set<String> attributes = new HashSet<>();

  final Map<String, String> icons = new HashMap<>();
  private final Namespace names;
  private final Numbers numbers;
  final List<Traveller> travellers = new ArrayList<>();
  final List<Declared> entries = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();

  private long named;
  private long withTrips;
  private long generatedCharacters;

  CastReader(Node node, Namespace names, Numbers numbers) {
    this.names = names;
    this.numbers = numbers;
    if (node instanceof Node.Mapping mapping) {
      mapping.entries().forEach(entry -> add(entry.key(), entry.value()));
    } else {
      for (Node.Scalar name : Namespace.newNames(node, "cast")) {
        add(name, Node.of(Map.of(), name.location()));
      }
    }
    boolean onlyGroups = groups.size() == entries.size();
    names.declareEveryone(
        new People(Who.range(0, travellers.size()), onlyGroups ? groups : List.of()));
  }

  private void add(Node.Scalar key, Node value) {
    if (!(value instanceof Node.Mapping) && !value.isAbsent()) {
      throw notAttributes(key, value);
    }
    String name = Namespace.newName(key);
    Node.Mapping none = new Node.Mapping(List.of(), false, key.location());
    Node.Mapping mapping = value instanceof Node.Mapping given ? given : none;
    Section section = new Section(mapping, "the cast entry " + key.quoted(), Section.ENTRY);
    int first = travellers.size();
    EntryReader entry = new EntryReader(key, section);
    entry.addTravellers();
    Node icon = section.get("icon");
    if (icon != null) {
      icons.put(name, icon(icon.scalar("'icon'", "icon: 🐺")));
    }
    Who members = Who.range(first, travellers.size());
    entries.add(new Declared(key, section, entry.isGroup(), members));
    if (entry.isGroup()) {
      Group group = new Group(name, first, travellers.size() - first);
      groups.add(group);
      names.declare(name, new People(members, List.of(group)), key);
    }
  }

  /** One character as people see it, which may be several code points, as a flag is. */
  private static String icon(Node.Scalar written) {
    String icon = written.text().strip();
    if (icon.length() > MAX_ICON_LENGTH
        || (icon.codePointCount(0, icon.length()) != 1 && !icon.matches("\\X"))
        || Character.isISOControl(icon.charAt(0))) {
      String advice = "write one emoji or letter, like icon: 🐺";
      throw written.error("'icon' must be one character, not " + written.quoted(), advice);
    }
    return icon;
  }

  /** The error for {@code hen: 3} and {@code hens: [A, B]}. */
  private InputException notAttributes(Node.Scalar key, Node value) {
    String name = key.text();
    if (value instanceof Node.Scalar scalar) {
      String text = scalar.text();
      String count =
          text.matches("\\d+") || names.find(text) instanceof Namespace.Param ? text : "2";
      String weight = text.matches("\\d*\\.\\d+") ? text : count;
      return value.error(
          quote(name + ": " + text) + " is ambiguous",
          "write %s: {count: %s} for a crowd, or %s: {weight: %s} for one traveller"
              .formatted(name, count, name, weight));
    }
    List<String> members = new ArrayList<>();
    for (Node item : value.items()) {
      if (item instanceof Node.Scalar member && members.size() < 20) {
        members.add(member.text());
      }
    }
    String group = name + ": {members: " + (members.isEmpty() ? "[A, B]" : members) + "}";
    return value.error("the entry " + key.quoted() + " is a list", "for a group, write " + group);
  }

  /** Reads one entry: a traveller, a crowd, or a group whose members are listed or generated. */
  private final class EntryReader {
    private final Node.Scalar key;
    private final String group;
    private final Section section;
    private final Traveller.Style style;
    private final List<Node.Scalar> listed;
    private final @Nullable String plural;

    /** For each attribute, one number for all members or one for each. */
    private final Map<String, List<BigDecimal>> values = new HashMap<>();

    /** The key that first gave the size. All others must agree with it. */
    private @Nullable String sizeKey;

    private long size = 1;

    EntryReader(Node.Scalar key, Section section) {
      this.key = key;
      this.group = key.asName();
      this.section = section;
      Node members = section.filled("members", "members: [A, B, C]");
      Node count = section.filled("count", "count: 3");
      this.style = style();
      this.listed = members == null ? List.of() : Namespace.newNames(members, "members");
      // A plural is only for display, so one that is too long to be a noun is left unused.
      String text = requireNonNullElse(section.text("plural"), "");
      this.plural = text.length() > MAX_PLURAL_LENGTH || text.isBlank() ? null : text.strip();
      if (count != null) {
        setSize("count", numbers.whole(count, "count").longValue());
      }
      if (members != null) {
        setSize("members", listed.size());
      }
      List.of("weight", "time", "value", "trips").forEach(this::readAttribute);
      checkTrips();
      checkSize();
    }

    boolean isGroup() {
      return style == Traveller.Style.MEMBER || style == Traveller.Style.NUMBERED;
    }

    private Traveller.Style style() {
      String naming = null;
      for (String other : List.of("members", "prefix", "first")) {
        if (section.has(other)) {
          if (naming != null) {
            throw section.error(
                other,
                "'" + naming + "' and '" + other + "' both name the members",
                "keep one of them");
          }
          naming = other;
        }
      }
      if (naming == null) {
        return section.has("count") ? Traveller.Style.CROWD : Traveller.Style.SINGLE;
      }
      return naming.equals("prefix") ? Traveller.Style.NUMBERED : Traveller.Style.MEMBER;
    }

    private void setSize(String source, long given) {
      if (sizeKey == null) {
        sizeKey = source;
        size = given;
      } else if (given != size) {
        throw section.error(
            source,
            "'" + source + "' lists " + given + ", but '" + sizeKey + "' gives " + size,
            "make them agree: one entry for each member");
      }
    }

    private void readAttribute(String name) {
      Node node = section.nonEmpty(name, name + ": 2");
      if (node == null) {
        return;
      }
      attributes.add(name);
      if (isGroup() && node.items().size() == 1) {
        Numbers.refuseUnpunctuatedList(node.items().get(0), name + ": ");
      }
      List<BigDecimal> list = numbers.list(node, name);
      if (list == null) {
        values.put(name, List.of(numbers.number(node, name)));
      } else if (isGroup()) {
        values.put(name, list);
        setSize(name, list.size());
      } else {
        throw node.error(
            "'" + name + "' is a list, but a crowd or a single traveller takes one number",
            "write one number, or name the members with 'prefix: P' or 'members: [...]'");
      }
    }

    private void checkTrips() {
      Node node = section.get("trips");
      if (node == null) {
        return;
      }
      if (style == Traveller.Style.CROWD) {
        throw section.error(
            "trips",
            "'trips' counts for each traveller, but the members of a crowd cannot be told apart",
            "add a prefix to name them, like prefix: P");
      }
      for (BigDecimal trips : requireNonNull(values.get("trips"))) {
        long whole = Numbers.whole(trips, node, "trips").longValue();
        node.checkLimit(whole, MAX_TRIPS, "trips", "write fewer, or leave it out for no limit");
      }
      withTrips += size;
    }

    private void checkSize() {
      if (sizeKey == null && isGroup()) {
        String naming = section.has("prefix") ? "prefix" : "first";
        String problem = "'" + naming + "' does not say how many members there are";
        throw section.error(naming, problem, "add a count, like count: 3");
      }
      Node origin = sizeKey == null ? key : requireNonNull(section.get(sizeKey));
      named += style == Traveller.Style.CROWD ? 0 : size;
      origin.checkLimit(
          named,
          MAX_NAMED,
          "named travellers",
          "write a smaller count than " + size + ", or leave out the names to make a crowd");
      origin.checkLimit(size, MAX_CROWD, "in this crowd", "write a smaller count than " + size);
      origin.checkLimit(
          withTrips,
          MAX_WITH_TRIPS,
          "travellers with 'trips'",
          "write a smaller count, or limit the trips of fewer travellers");
    }

    void addTravellers() {
      Node prefix = section.get("prefix");
      Node first = section.get("first");
      if (prefix != null) {
        addNumbered(prefix.scalar("'prefix'", "prefix: P"));
      } else if (first != null) {
        addLettered(first.scalar("'first'", "first: A"));
      } else {
        List<Node.Scalar> members = isGroup() ? listed : List.of(key);
        for (int rank = 0; rank < members.size(); rank++) {
          Namespace.newName(members.get(rank));
          addTraveller(members.get(rank).asLabel(), rank, members.get(rank));
        }
      }
    }

    private void addNumbered(Node.Scalar prefix) {
      String stem = prefix.asLabel() + (prefix.text().endsWith(" ") ? " " : "");
      if (!Names.isName(stem.replace(' ', '-') + "1")) {
        throw prefix.error(
            "the prefix " + prefix.quoted() + " does not begin a name",
            "start it with a letter, like prefix: P");
      }
      generatedCharacters += stem.length() * size;
      prefix.checkLimit(
          generatedCharacters,
          MAX_GENERATED_CHARACTERS,
          "characters in generated names",
          "write a shorter prefix");
      for (int rank = 0; rank < size; rank++) {
        addTraveller(stem + (rank + 1), rank, prefix);
      }
    }

    private void addLettered(Node.Scalar first) {
      String text = first.asLabel();
      if (text.length() != 1 || text.charAt(0) > 'z' || !Character.isLetter(text.charAt(0))) {
        throw first.error(
            "'first' needs one letter from A to Z or from a to z, not " + first.quoted(),
            "write it like first: A, or number the members with prefix: P");
      }
      char last = Character.isUpperCase(text.charAt(0)) ? 'Z' : 'z';
      String advice = "number them with 'prefix' in place of 'first'";
      for (int rank = 0; rank < size; rank++) {
        String name = Character.toString(text.charAt(0) + rank);
        if (name.charAt(0) > last) {
          throw first.error(
              size + " members named from " + text + " would run past " + last, advice);
        }
        if (names.has(name)) {
          String owner = names.find(name) instanceof Namespace.Param ? "a param" : "someone else";
          throw first.error(
              "member %s would be called '%s', but that is already the name of %s"
                  .formatted(rank + 1, name, owner),
              "for more than " + rank + ", " + advice);
        }
        addTraveller(name, rank, first);
      }
    }

    /** Adds a member of a group, or at rank 0 the one traveller or the whole crowd. */
    private void addTraveller(String label, int rank, Node origin) {
      BigDecimal trips = value("trips", rank);
      String name = label.replace(' ', '-');
      names.declare(name, new People(Who.of(travellers.size()), List.of()), origin);
      travellers.add(
          new Traveller(
              name,
              label,
              group,
              style,
              isGroup() ? null : plural,
              isGroup() ? 1 : (int) size,
              requireNonNullElse(value("weight", rank), BigDecimal.ONE),
              value("time", rank),
              requireNonNullElse(value("value", rank), BigDecimal.ZERO),
              trips == null ? null : trips.longValue()));
    }

    private @Nullable BigDecimal value(String attribute, int rank) {
      List<BigDecimal> list = values.get(attribute);
      return list == null ? null : list.get(list.size() == 1 ? 0 : rank);
    }
  }
}
