package solve.read.puzzle;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.puzzle.Expression;
import solve.puzzle.Interval;
import solve.puzzle.Measure;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.Who;
import solve.read.source.Directory;
import solve.read.yaml.Node;

/** Reads the expressions of one puzzle, and refuses those that are sure to fail. */
final class Expressions {
  /** What an expression is evaluated for, which decides what it may read. */
  enum Scope {
    /** Once, from the params: a count, a weight or a limit. */
    NUMBER,
    /** For each place and for the boat: it counts those who are there. */
    PLACE,
    /** For each crossing: it also reads the route, the banks and the counters. */
    CROSSING
  }

  /**
   * An expression that was read.
   *
   * @param text how it was written
   */
  record Parsed(Expression expression, String text, Interval interval) {}

  private final Namespace names;
  private final List<Traveller> cast;
  private final Directory<Integer> places;
  private final Set<String> attributes;

  // A YAML alias repeats one node, and many rules may sum over one large group. These caches keep
  // the work in proportion to the size of the file.
  private final IdentityHashMap<Node, Parsed> ofCrossings = new IdentityHashMap<>();
  private final IdentityHashMap<Node, Parsed> others = new IdentityHashMap<>();
  private final Map<List<Object>, Expression> totals = new HashMap<>();
  private final Map<Who, Expression> slowest = new HashMap<>();

  /**
   * Prepares to read expressions about a cast.
   *
   * @param attributes those that somebody in the cast is given, such as {@code time}
   */
  Expressions(
      Namespace names, List<Traveller> cast, Directory<Integer> places, Set<String> attributes) {
    this.names = names;
    this.cast = cast;
    this.places = places;
    this.attributes = attributes;
  }

  /** Reads the value of a key, with {@code example} showing how to write one. */
  Parsed read(Node node, String key, String example, Scope scope) {
    IdentityHashMap<Node, Parsed> known = scope == Scope.CROSSING ? ofCrossings : others;
    Parsed parsed = known.get(node);
    if (parsed == null) {
      String what = "'" + key + "'";
      Node.Scalar written = node.scalar(what, example);
      Expression expression = new ExpressionParser(written, what, this, scope).parse();
      try {
        parsed = new Parsed(expression, written.text().strip(), Interval.checked(expression));
      } catch (Undefined e) {
        throw e.located();
      }
      known.put(node, parsed);
    }
    return parsed;
  }

  boolean hasRead(Node node) {
    return others.containsKey(node);
  }

  Namespace names() {
    return names;
  }

  Directory<Integer> places() {
    return places;
  }

  Set<String> attributes() {
    return attributes;
  }

  /** An {@code X at PLACE} that is valid in this puzzle, for a message to show. */
  String exampleAshore() {
    String who = cast.isEmpty() ? "everyone" : cast.get(0).name();
    return who + " at " + places.names(place -> true).get(0);
  }

  Expression total(Measure measure, Who who) {
    return totals.computeIfAbsent(
        List.of(measure, who), key -> Expression.Total.over(measure, who, cast));
  }

  Expression ashore(Who who, int place) {
    return new Expression.Ashore(who, place, total(Measure.HEADS, who).bound());
  }

  Expression slowest(Who who) {
    return slowest.computeIfAbsent(who, key -> Expression.Slowest.of(who, cast));
  }
}
