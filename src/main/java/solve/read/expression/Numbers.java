package solve.read.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Undefined;
import solve.read.yaml.Node;

/** Reads the numbers outside {@code params}, each of which may be an expression over params. */
public final class Numbers {
  private final Namespace names;
  private final Readings nothing = Readings.none();

  /** An alias repeats one node, which is then worked out only once. */
  private final IdentityHashMap<Node, BigDecimal> known = new IdentityHashMap<>();

  public Numbers(Namespace names) {
    this.names = names;
  }

  /** One number that is not negative. */
  public BigDecimal number(Node node, String key) {
    BigDecimal number = known.get(node);
    if (number == null) {
      String what = "'" + key + "'";
      Node.Scalar written = node.scalar(what, key + ": 2");
      Expression expression = ExpressionParser.parse(written, what, names, Scope.NUMBER, nothing);
      try {
        number = expression.evaluate(reading -> BigDecimal.ZERO);
      } catch (Undefined e) {
        throw e.located();
      }
      number = Literals.inRange(number, what, node.location());
      known.put(node, number);
    }
    return notNegative(number, node, key);
  }

  public BigDecimal whole(Node node, String key) {
    return whole(number(node, key), node, key);
  }

  /** Refuses a number, which was written at the node, unless it is whole. */
  public static BigDecimal whole(BigDecimal number, Node node, String key) {
    if (number.scale() > 0) {
      throw node.error(
          "'" + key + "' must be a whole number, but is " + number.toPlainString(),
          "write a whole number, like 2");
    }
    return number;
  }

  /** The numbers of a list or of a list param, or null if the node is neither. */
  public @Nullable List<BigDecimal> list(Node node, String key) {
    List<BigDecimal> numbers = new ArrayList<>();
    if (node instanceof Node.Sequence) {
      Literals.refuseMixedCommas(node.items(), "the list for '" + key + "'");
      for (Node item : node.items()) {
        numbers.add(number(item, key));
      }
      return numbers;
    }
    if (!known.containsKey(node)
        && node instanceof Node.Scalar scalar
        && names.find(scalar.asName()) instanceof Namespace.Param param
        && param.isList()) {
      for (BigDecimal value : param.values()) {
        numbers.add(notNegative(value, node, key));
      }
      return numbers;
    }
    return null;
  }

  private static BigDecimal notNegative(BigDecimal number, Node node, String key) {
    if (number.signum() < 0) {
      throw node.error(
          "'" + key + "' cannot be negative, but is " + number.toPlainString(),
          "make it 0 or more");
    }
    return number;
  }
}
