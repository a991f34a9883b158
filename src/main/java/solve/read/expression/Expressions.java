package solve.read.expression;

import java.util.IdentityHashMap;
import solve.puzzle.Expression;
import solve.puzzle.Undefined;
import solve.read.yaml.Node;

/** Reads the expressions of rules, counters and costs, and refuses those that are sure to fail. */
public final class Expressions {
  /**
   * An expression that was read.
   *
   * @param text how it was written
   */
  public record Parsed(Expression expression, String text, Range range) {}

  private final Namespace names;
  private final Readings readings;

  // An alias repeats one node, which is then parsed only once for each scope.
  private final IdentityHashMap<Node, Parsed> ofPlaces = new IdentityHashMap<>();
  private final IdentityHashMap<Node, Parsed> ofCrossings = new IdentityHashMap<>();

  public Expressions(Namespace names, Readings readings) {
    this.names = names;
    this.readings = readings;
  }

  /** Reads the value of a key, with {@code example} showing how to write one. */
  public Parsed read(Node node, String key, String example, Scope scope) {
    IdentityHashMap<Node, Parsed> known = scope == Scope.CROSSING ? ofCrossings : ofPlaces;
    Parsed parsed = known.get(node);
    if (parsed == null) {
      String what = "'" + key + "'";
      Node.Scalar written = node.scalar(what, example);
      Expression expression = ExpressionParser.parse(written, what, names, scope, readings);
      try {
        parsed = new Parsed(expression, written.text().strip(), Range.of(expression));
      } catch (Undefined e) {
        throw e.located();
      }
      known.put(node, parsed);
    }
    return parsed;
  }
}
