package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Group;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads {@code cast}, declares every name that it gives, and keeps it within the limits. */
final class CastReader {
  private static final int MAX_NAMED = 100_000;
  private static final int LARGEST_CROWD = 1_000_000_000;
  private static final int MAX_WITH_TRIPS = 1_000;

  private final Namespace names;
  private final Numbers numbers;
  private final MemberNames memberNames;
  private final List<Traveller> cast = new ArrayList<>();
  private final List<Node> origins = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();
  private final List<Story.NamedSet> sets = new ArrayList<>();
  private final List<CastEntry> entries = new ArrayList<>();
  private long named;
  private long withTrips;

  CastReader(Namespace names, Numbers numbers) {
    this.names = names;
    this.numbers = numbers;
    this.memberNames = new MemberNames(names);
  }

  List<Traveller> read(Node node) {
    if (node instanceof Node.Mapping mapping) {
      for (Node.Entry entry : mapping.entries()) {
        add(entry.key(), attributes(entry));
      }
    } else {
      for (Node.Scalar name : NewNames.list(node, "cast")) {
        add(name, new Node.Mapping(List.of(), false, name.location()));
      }
    }
    boolean onlyGroups = cast.stream().allMatch(Traveller::isInGroup);
    names.declareEveryone(
        new Namespace.People(Who.range(0, cast.size()), onlyGroups ? groups : List.of()));
    return cast;
  }

  /** Whether any entry has an attribute, such as {@code time}. */
  boolean gives(String attribute) {
    for (CastEntry entry : entries) {
      if (entry.has(attribute)) {
        return true;
      }
    }
    return false;
  }

  /** Where a traveller was declared. */
  Node origin(int traveller) {
    return origins.get(traveller);
  }

  /** The named groups. */
  List<Story.NamedSet> sets() {
    return sets;
  }

  private Node.Mapping attributes(Node.Entry entry) {
    Node value = entry.value();
    String name = entry.key().text();
    if (value instanceof Node.Mapping mapping) {
      return mapping;
    }
    if (value.isAbsent()) {
      return new Node.Mapping(List.of(), false, value.location());
    }
    if (!(value instanceof Node.Scalar scalar)) {
      List<String> members = new ArrayList<>();
      for (Node item : value.items()) {
        if (item instanceof Node.Scalar member && members.size() < 20) {
          members.add(member.text());
        }
      }
      throw value.error(
          "the entry " + entry.key().quoted() + " is a list",
          "for a group, write "
              + name
              + ": {members: "
              + (members.isEmpty() ? "[A, B]" : members)
              + "}");
    }
    String text = scalar.text();
    String number =
        text.matches("\\d+") || names.find(text) instanceof Namespace.Param ? text : "2";
    String weight = text.matches("\\d*\\.\\d+") ? text : number;
    throw value.error(
        InputException.quote(name + ": " + text) + " is ambiguous",
        "write "
            + name
            + ": {count: "
            + number
            + "} for a crowd, or "
            + name
            + ": {weight: "
            + weight
            + "} for one traveller");
  }

  private void add(Node.Scalar key, Node.Mapping attributes) {
    String name = NewNames.valid(key);
    CastEntry entry = new CastEntry(key, attributes, numbers);
    entries.add(entry);
    checkLimits(entry);
    int first = cast.size();
    List<MemberNames.Member> members = memberNames.of(entry);
    for (int rank = 0; rank < members.size(); rank++) {
      MemberNames.Member member = members.get(rank);
      Traveller traveller = entry.traveller(rank, member.label());
      names.declare(
          traveller.name(), new Namespace.People(Who.of(cast.size()), List.of()), member.origin());
      cast.add(traveller);
      origins.add(key);
    }
    if (entry.isGroup()) {
      Group group = new Group(name, first, members.size());
      Who who = Who.range(first, cast.size());
      groups.add(group);
      sets.add(new Story.NamedSet(name, key.asLabel(), who));
      names.declare(name, new Namespace.People(who, List.of(group)), key);
    }
  }

  private void checkLimits(CastEntry entry) {
    if (!entry.isCrowd()) {
      named += entry.size();
    } else if (entry.size() > LARGEST_CROWD) {
      throw entry
          .sizeOrigin()
          .error(
              "a count of " + entry.size() + " is past the limit of 1,000,000,000 for a crowd",
              "write a smaller count");
    }
    if (named > MAX_NAMED) {
      throw entry
          .sizeOrigin()
          .error(
              "this count makes " + named + " named travellers, past the limit of 100,000",
              "write a smaller count, or leave out the names to make a crowd");
    }
    withTrips += entry.has("trips") ? entry.size() : 0;
    if (withTrips > MAX_WITH_TRIPS) {
      throw entry
          .sizeOrigin()
          .error(
              "this makes "
                  + Decimals.grouped(withTrips)
                  + " travellers with 'trips', past the limit of 1,000",
              "write a smaller count, or limit the trips of fewer travellers");
    }
  }
}
