package solve.read.puzzle;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.ValueRange;
import solve.puzzle.Who;
import solve.read.source.Directory;
import solve.read.yaml.Node;

/** Reads the expressions of one puzzle, and refuses those that are sure to fail. */
final class Expressions {
  /** What an expression is evaluated for, which decides what it may read. */
  enum Scope {
    /** Once, from the params: a count, a weight or a limit. */
    NUMBER,
    /** For each place and for the boat: it counts those who are there, and reads counters. */
    PLACE,
    /** For each crossing: it also reads the route and the banks. */
    CROSSING,
    /** For each crossing and each traveller who has the counter, who is then {@code self}. */
    EACH,
    /** For the end of a plan: it reads the places and the counters. */
    END
  }

  /** An expression that was read, with its text as it was written. */
  record Parsed(Expression expression, String text, ValueRange range) {}

  private static final int MAX_TERMS = 1_000_000;

  final Namespace names;
  final Directory<Integer> places;
  final Set<String> attributes;
  private final List<Traveller> cast;

  // A YAML alias repeats one node, and many rules may sum over one large group. These caches keep
  // the work in proportion to the size of the file.
  private final Map<Scope, IdentityHashMap<Node, Parsed>> parsedIn = new EnumMap<>(Scope.class);
  private final Map<List<Object>, Expression.Reading> totals = new HashMap<>();
  private final Map<Who, Expression.Reading> slowest = new HashMap<>();

  private long termsSpelledOut;

  /** Takes the attributes that somebody in the cast is given, such as {@code time}. */
  Expressions(
      Namespace names, List<Traveller> cast, Directory<Integer> places, Set<String> attributes) {
    this.names = names;
    this.cast = cast;
    this.places = places;
    this.attributes = attributes;
  }

  /** Reads the value of a key, with {@code example} showing how to write one. */
  Parsed read(Node node, String key, String example, Scope scope) {
    IdentityHashMap<Node, Parsed> known =
        parsedIn.computeIfAbsent(scope, any -> new IdentityHashMap<>());
    Parsed parsed = known.get(node);
    if (parsed == null) {
      String what = "'" + key + "'";
      Node.Scalar written = node.scalar(what, example);
      Expression expression = new ExpressionParser(written, what, this, scope).parse();
      try {
        parsed = new Parsed(expression, written.text().strip(), ValueRange.checked(expression));
      } catch (Undefined e) {
        throw e.located();
      }
      known.put(node, parsed);
    }
    if (scope != Scope.NUMBER && scope != Scope.EACH) {
      spellOut(parsed, 0, node);
    }
    return parsed;
  }

  /**
   * Counts against a limit what the searches add to an expression: a term for each traveller in a
   * sum of a counter, and a copy of a {@code next} for each traveller who has the counter.
   */
  void spellOut(Parsed parsed, int copies, Node node) {
    termsSpelledOut += addedTerms(parsed.expression(), copies);
    node.checkLimit(
        termsSpelledOut,
        MAX_TERMS,
        "terms, with counters spelled out for each traveller,",
        "give the counters to fewer travellers, or shorten what reads them");
  }

  private static long addedTerms(Expression expression, int copies) {
    Expression read = expression instanceof Expression.WithSelf own ? own.reading() : expression;
    long terms = copies;
    if (read instanceof Expression.CounterSum sum) {
      terms += (long) Math.max(1, copies) * sum.who().members().length;
    }
    if (read instanceof Expression.Entry entry) {
      terms += (long) copies * entry.values().size();
    }
    for (Expression operand : expression.operands()) {
      terms += addedTerms(operand, copies);
    }
    return terms;
  }

  boolean hasRead(Node node) {
    return parsedIn.containsKey(Scope.NUMBER) && parsedIn.get(Scope.NUMBER).containsKey(node);
  }

  /** A place for a message to show. */
  String lastPlace() {
    List<String> all = places.names(place -> true);
    return all.get(all.size() - 1);
  }

  Who everyone() {
    return Who.range(0, cast.size());
  }

  Expression.Reading total(Measure measure, Who who) {
    return totals.computeIfAbsent(
        List.of(measure, who), key -> Expression.Total.over(measure, who, cast));
  }

  Expression.Reading slowest(Who who) {
    return slowest.computeIfAbsent(who, key -> Expression.Slowest.of(who, cast));
  }
}
