package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.River;
import solve.read.source.Directory;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/** Reads {@code places} and {@code routes}, and looks places up for the other keys. */
final class RiverReader {
  private static final int MAX_PLACES = 64;
  static final List<String> WHERE_WORDS = List.of("everywhere", "banks", "boat");

  private final Directory<Integer> indexes = new Directory<>();
  private final List<String> places = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();

  RiverReader(@Nullable Node node) {
    if (node == null) {
      add("near");
      add("far");
      return;
    }
    for (Node.Scalar written : NewNames.list(node, "places")) {
      NewNames.valid(written);
      if (WHERE_WORDS.contains(written.asKeyword())) {
        throw written.error(
            written.quoted() + " is a word of 'where', so it cannot name a place",
            "choose another name");
      }
      if (places.size() == MAX_PLACES) {
        throw written.error("there are more places than the limit of " + MAX_PLACES, "remove some");
      }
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

  Directory<Integer> directory() {
    return indexes;
  }

  String last() {
    return labels.get(size() - 1);
  }

  int size() {
    return places.size();
  }

  /** A bit for every place. */
  long all() {
    return -1L >>> (Long.SIZE - size());
  }

  @Nullable Integer find(Node.Scalar name) {
    return indexes.find(name.asName());
  }

  String advice(Node.Scalar name) {
    return indexes.advice(name.asName());
  }

  int place(Node node, String key) {
    Node.Scalar name = node.scalar("a place in '" + key + "'", places.get(0));
    Integer place = find(name);
    if (place == null) {
      throw name.error("unknown place " + name.quoted() + " in '" + key + "'", advice(name));
    }
    return place;
  }

  /** Routes that join the first few places in a line, for a message to show. */
  private String routesExample() {
    List<List<String>> pairs = new ArrayList<>();
    for (int place = 1; place < Math.min(size(), 4); place++) {
      pairs.add(labels.subList(place - 1, place + 1));
    }
    return "routes: " + pairs;
  }

  /** One pair may stand for a list of one. */
  private static List<Node> pairs(@Nullable Node routes) {
    if (routes == null) {
      return List.of();
    }
    return routes.items().get(0) instanceof Node.Sequence ? routes.items() : List.of(routes);
  }

  River river(Section top) {
    Node routes = top.nonEmpty("routes", routesExample() + ", or leave it out");
    List<Long> reach = new ArrayList<>();
    for (int place = 0; place < size(); place++) {
      reach.add(routes == null ? all() & ~(1L << place) : 0);
    }
    for (Node pair : pairs(routes)) {
      if (pair.items().size() != 2) {
        throw pair.error(
            "each of the routes must be a pair of places", "write them like " + routesExample());
      }
      int one = place(pair.items().get(0), "routes");
      int other = place(pair.items().get(1), "routes");
      if (one == other) {
        throw pair.error(
            "one of the routes joins a place to itself",
            "name two different places, like " + routesExample());
      }
      reach.set(one, reach.get(one) | (1L << other));
      reach.set(other, reach.get(other) | (1L << one));
    }
    return new River(List.copyOf(places), List.copyOf(labels), List.copyOf(reach));
  }
}
