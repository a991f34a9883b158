package solve.read.puzzle;

import static solve.read.source.InputException.quote;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.River;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.puzzle.WhoReader.Count;
import solve.read.source.Directory;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads the places, the routes between them, and where everyone starts and must end. */
final class RiverReader {
  private static final int MAX_PLACES = 64;
  static final List<String> WHERE_WORDS = List.of("everywhere", "banks", "boat");

  private final Section top;
  private final Namespace names;
  private final WhoReader whos;
  private final List<Traveller> cast;
  final Directory<Integer> indexes = new Directory<>();
  private final List<String> places = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();

  RiverReader(Section top, Namespace names, WhoReader whos, List<Traveller> cast) {
    this.names = names;
    this.top = top;
    this.whos = whos;
    this.cast = cast;
    Node node = top.get("places");
    if (node == null) {
      add("near");
      add("far");
      return;
    }
    for (Node.Scalar written : Namespace.newNames(node, "places")) {
      Namespace.newName(written);
      if (WHERE_WORDS.contains(written.asKeyword())) {
        String problem = written.quoted() + " is a word of 'where', so it cannot name a place";
        throw written.error(problem, "choose another name");
      }
      written.checkLimit(places.size() + 1, MAX_PLACES, "places", "remove some");

      if (!add(written.asLabel())) {
        throw written.error("duplicate place " + written.quoted(), "name each place once");
      }
    }
    if (places.size() < 2) {
      throw node.error("'places' needs two or more names", "write it like places: [near, far]");
    }
  }

  private boolean add(String label) {
    String name = label.replace(' ', '-');
    labels.add(label);
    places.add(name);
    return indexes.add(name, places.size() - 1);
  }

  String last() {
    return labels.get(places.size() - 1);
  }

  /** A bit for every place. */
  long all() {
    return -1L >>> (Long.SIZE - places.size());
  }

  private int place(Node node, String key) {
    Node.Scalar name = node.scalar("a place in '" + key + "'", places.get(0));
    Integer place = indexes.find(name.asName());
    if (place == null) {
      throw name.error(
          "unknown place " + name.quoted() + " in '" + key + "'", indexes.advice(name.asName()));
    }
    return place;
  }

  /** Routes that join the first few places in a line, for a message to show. */
  private String routesExample() {
    List<List<String>> pairs = new ArrayList<>();
    for (int place = 1; place < Math.min(places.size(), 4); place++) {
      pairs.add(labels.subList(place - 1, place + 1));
    }
    return "routes: " + pairs;
  }

  River river() {
    Node routes = top.nonEmpty("routes", routesExample() + ", or leave it out");
    List<Long> reach = new ArrayList<>();
    for (int place = 0; place < places.size(); place++) {
      reach.add(routes == null ? all() & ~(1L << place) : 0);
    }
    List<Node> pairs = routes == null ? List.of() : routes.items();
    if (routes != null && !(pairs.get(0) instanceof Node.Sequence)) {
      pairs = List.of(routes); // One pair may stand for a list of one.
    }
    for (Node pair : pairs) {
      if (pair.items().size() != 2) {
        throw pair.error(
            "each of the routes must be a pair of places", "write them like " + routesExample());
      }
      int one = place(pair.items().get(0), "routes");
      int other = place(pair.items().get(1), "routes");
      if (one == other) {
        String advice = "name two different places, like " + routesExample();
        throw pair.error("one of the routes joins a place to itself", advice);
      }
      reach.set(one, reach.get(one) | (1L << other));
      reach.set(other, reach.get(other) | (1L << one));
    }
    return new River(List.copyOf(places), List.copyOf(labels), List.copyOf(reach));
  }

  static boolean startsEverywhere(Section boat) {
    return boat.get("start") instanceof Node.Scalar start && start.asKeyword().equals("everywhere");
  }

  Position start(Section boat, List<Long> counters) {
    Node boatStart = boat.get("start");
    int boatPlace = 0;
    if (boatStart != null) {
      boatPlace = startsEverywhere(boat) ? Position.EVERYWHERE : place(boatStart, "start");
    }
    List<Party.Builder> parties = new ArrayList<>();
    for (int place = 0; place < places.size(); place++) {
      parties.add(new Party.Builder());
    }
    long[] placed = new long[cast.size()];
    for (Map.Entry<Integer, Node> entry : byPlace(top.get("start"), "start").entrySet()) {
      List<Count> counts = new ArrayList<>();
      Who whole = whos.whoWithCounts(entry.getValue(), "start", counts);
      for (int traveller : whole.members()) {
        counts.add(new Count(traveller, cast.get(traveller).count(), entry.getValue()));
      }
      BitSet here = new BitSet();
      for (Count count : counts) {
        Traveller traveller = cast.get(count.traveller());
        boolean again = placed[count.traveller()] > 0;
        placed[count.traveller()] += count.number();
        if (here.get(count.traveller())
            || (again && placed[count.traveller()] > traveller.count())) {
          String advice = "start each traveller at one place, and no more of a crowd than it has";
          throw count.error(quote(traveller.name()) + " is given two starts", advice);
        }
        if (placed[count.traveller()] > traveller.count()) {
          throw tooMany(count, "start no more of it than that");
        }
        here.set(count.traveller());
        parties.get(entry.getKey()).add(count.traveller(), (int) count.number());
      }
    }
    for (int traveller = 0; traveller < cast.size(); traveller++) {
      parties.get(0).add(traveller, (int) (cast.get(traveller).count() - placed[traveller]));
    }
    List<Party> start = new ArrayList<>();
    for (Party.Builder party : parties) {
      start.add(party.build());
    }
    return new Position(List.copyOf(start), boatPlace, counters);
  }

  Goal goal(Section boat, Expressions expressions) {
    Node node = top.nonEmpty("goal", "goal: {" + last() + ": everyone}, or leave it out");
    Node boatGoal = boat.get("goal");
    if (boatGoal != null && startsEverywhere(boat)) {
      throw boatGoal.error(
          "a boat that starts everywhere is always everywhere, so it can have no 'goal'",
          "leave out the boat's goal, or start it at one place");
    }
    if (node instanceof Node.Scalar text
        && (text.text().matches("(?s).*[<=>].*")
            || names.find(text.asName()) instanceof Namespace.Counter)) {
      throw condition(node, text.text());
    }
    Goal.Until until = until(expressions);
    int otherwise = node == null && until == null ? places.size() - 1 : Goal.ANYWHERE;
    List<Integer> goals = new ArrayList<>(Collections.nCopies(cast.size(), otherwise));
    for (Map.Entry<Integer, Node> entry : byPlace(node, "goal").entrySet()) {
      Node who = entry.getValue();
      for (int traveller : namedInGoal(who, places.get(entry.getKey())).members()) {
        if (goals.set(traveller, entry.getKey()) != Goal.ANYWHERE) {
          String advice = "list each traveller under one place";
          throw who.error(quote(cast.get(traveller).name()) + " is given two goals", advice);
        }
      }
    }
    return new Goal(
        List.copyOf(goals), boatGoal == null ? Goal.ANYWHERE : place(boatGoal, "goal"), until);
  }

  private Goal.@Nullable Until until(Expressions expressions) {
    String example = "until: everyone at " + places.get(places.size() - 1) + " >= 2";
    Node node = top.nonEmpty("until", example);
    if (node == null) {
      return null;
    }
    Expressions.Parsed parsed = expressions.read(node, "until", example, Expressions.Scope.END);
    return new Goal.Until(parsed.expression(), parsed.text());
  }

  /** Refuses {@code tired} and {@code 3 scouts}, for a counter and a named group, in a goal. */
  private void refuseCondition(Node.Scalar item, String place) {
    if (names.find(item.asName()) instanceof Namespace.Counter counter) {
      boolean isOwn = counter.variable().get().each() != null;
      throw condition(item, item.asName() + (isOwn ? " at " + place : "") + " >= 1");
    }
    List<Node.Scalar> words = item.words();
    if (words.size() == 2
        && names.find(item.asName()) == null
        && whos.isCount(words.get(0))
        && names.find(words.get(1).text()) instanceof Namespace.People some
        && some.who().members().length > 1) {
      throw condition(item, words.get(1).text() + " at " + place + " >= " + words.get(0).text());
    }
  }

  private static InputException condition(Node node, String until) {
    return node.error(
        "'goal' only says who must end where, and cannot ask for a count or a counter's value",
        "write at the top level: until: " + until);
  }

  /** Who a goal names. It may count a crowd, as in {@code 2 hens}, if that is all of them. */
  private Who namedInGoal(Node node, String place) {
    node.items().forEach(item -> refuseCondition(item.scalar("a name in 'goal'", "[A, B]"), place));
    List<Count> counts = new ArrayList<>();
    List<Who> parts = new ArrayList<>(List.of(whos.whoWithCounts(node, "goal", counts)));
    for (Count count : counts) {
      Traveller crowd = cast.get(count.traveller());
      if (count.number() > crowd.count()) {
        throw tooMany(count, "write " + quote(crowd.name()) + " for all of it");
      }
      if (count.number() < crowd.count()) {
        throw condition(count.origin(), crowd.name() + " at " + place + " >= " + count.number());
      }
      parts.add(Who.of(count.traveller()));
    }
    return Who.union(parts);
  }

  private InputException tooMany(Count count, String advice) {
    Traveller crowd = cast.get(count.traveller());
    return count.error("the crowd " + quote(crowd.name()) + " has only " + crowd.count(), advice);
  }

  /** Who is written at each place, in the order of the file. */
  private Map<Integer, Node> byPlace(@Nullable Node node, String key) {
    Map<Integer, Node> written = new LinkedHashMap<>();
    if (node == null || node.items().isEmpty()) {
      return written;
    }
    String example = key + ": {" + last() + ": " + whos.example() + "}";
    Node.Mapping mapping = node.mapping("'" + key + "'", example);
    for (Node.Entry entry : mapping.entries()) {
      Node.Scalar name = entry.key();
      Integer place = indexes.find(name.asName());
      if (place == null) {
        if (key.equals("goal") && names.find(name.asName()) instanceof Namespace.Counter) {
          String value =
              entry.value() instanceof Node.Scalar one && !one.isAbsent() ? one.text() : "1";
          throw condition(name, name.asName() + " = " + value);
        }
        String advice =
            name.asKeyword().equals("boat")
                ? "write it under the boat: boat: {" + key + ": " + last() + "}"
                : indexes.advice(name.asName());
        throw name.error(
            "unknown place " + name.quoted() + " in '" + key + "'",
            mapping.adviceOn(entry, advice));
      }
      if (entry.value().isAbsent() || entry.value().items().isEmpty()) {
        throw name.error(
            "'" + key + "' has nobody written at " + name.quoted(),
            "say who, like " + example + ", or leave the place out");
      }
      if (written.put(place, entry.value()) != null) {
        String problem = "duplicate key " + name.quoted() + " in '" + key + "'";
        throw name.error(problem, "list everyone there at once, like " + example);
      }
    }
    return written;
  }
}
