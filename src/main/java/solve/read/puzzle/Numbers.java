package solve.read.puzzle;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.read.source.Directory;
import solve.read.yaml.Node;

/**
 * Reads numbers, and explains the ways in which people write them wrongly. A param is a literal
 * number, and any other number may be an expression over params.
 */
final class Numbers {
  private static final int MAX_LENGTH = 10_000;

  private final Namespace names;
  private final Expressions expressions;

  Numbers(Namespace names) {
    this.names = names;
    this.expressions = new Expressions(names, List.of(), new Directory<>(), Set.of());
  }

  /** One number that is not negative. */
  BigDecimal number(Node node, String key) {
    Expressions.Parsed parsed = expressions.read(node, key, key + ": 2", Expressions.Scope.NUMBER);
    return notNegative(inRange(parsed.range().low(), "'" + key + "'", node), node, key);
  }

  BigDecimal whole(Node node, String key) {
    return whole(number(node, key), node, key);
  }

  /** Refuses a number, which was written at the node, unless it is whole. */
  static BigDecimal whole(BigDecimal number, Node node, String key) {
    if (number.scale() > 0) {
      String problem = "'" + key + "' must be a whole number, but is " + number.toPlainString();
      throw node.error(problem, "write a whole number, like 2");
    }
    return number;
  }

  /** The numbers of a list or of a list param, or null if the node is neither. */
  @Nullable List<BigDecimal> list(Node node, String key) {
    if (node instanceof Node.Sequence) {
      refuseMixedCommas(node.items(), "the list for '" + key + "'");
      return node.items().stream().map(item -> number(item, key)).toList();
    }
    if (!expressions.hasRead(node)
        && node instanceof Node.Scalar scalar
        && names.find(scalar.asName()) instanceof Namespace.Param param
        && param.isList()) {
      return param.values().stream().map(value -> notNegative(value, node, key)).toList();
    }
    return null;
  }

  private static BigDecimal notNegative(BigDecimal number, Node node, String key) {
    if (number.signum() < 0) {
      String problem = "'" + key + "' cannot be negative, but is " + number.toPlainString();
      throw node.error(problem, "make it 0 or more");
    }
    return number;
  }

  /** Where the digits and the decimal point that begin at {@code from} end. */
  static int end(String text, int from) {
    int end = digitsEnd(text, from);
    int fraction = text.startsWith(".", end) ? digitsEnd(text, end + 1) : end;
    return end == from && fraction <= from + 1 ? from : fraction;
  }

  private static int digitsEnd(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  /** A scalar that is one number with an optional sign, and nothing else. */
  static BigDecimal literal(Node.Scalar written, String what) {
    String text = written.trimmed().text();
    int digits = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    if (text.length() == digits || end(text, digits) < text.length()) {
      int end = end(text, digits);
      boolean unit = end > digits && Names.isName(text.substring(end).strip());
      String plain = "write a plain decimal number, like 3 or 62.5";
      String otherwise = unit ? withoutUnit(text.substring(0, end)) : plain;
      throw written.error(
          what + " needs a number, not " + written.quoted(), advice(text, otherwise));
    }
    return inRange(
        text.length() > MAX_LENGTH ? Decimals.LIMIT : new BigDecimal(text), what, written);
  }

  private static BigDecimal inRange(BigDecimal number, String what, Node node) {
    if (number.abs().compareTo(Decimals.LIMIT) >= 0) {
      String advice = "write a number below 1000000000000";
      throw node.error(what + " is too large: the limit for a number is 10^12", advice);
    }
    int scale = Math.min(number.scale(), Decimals.MAX_DECIMALS);
    BigDecimal rounded = number.setScale(scale, RoundingMode.DOWN);
    if (rounded.compareTo(number) != 0) {
      String problem = what + " is past the limit of " + Decimals.MAX_DECIMALS + " decimals";
      throw node.error(problem, "round it, or use a smaller unit");
    }
    return Decimals.canonical(rounded);
  }

  /**
   * Refuses {@code 1, 2, 5} and {@code 1 2 5} where a list is allowed, and shows the list.
   *
   * @param key what to show before it, such as {@code times: } or {@code --set times=}
   */
  static void refuseUnpunctuatedList(Node node, String key) {
    if (!(node instanceof Node.Scalar scalar)
        || end(scalar.text(), 0) == 0
        || isNumber(scalar.text())) {
      return;
    }
    List<String> items = List.of(scalar.text().strip().split("[\\s,;]+", -1));
    boolean oneNumber = scalar.text().matches("\\d+,\\d+|\\d+ 0\\d\\d");
    if (items.size() < 2 || oneNumber || !items.stream().allMatch(Numbers::isNumber)) {
      return;
    }
    throw node.error(
        scalar.quoted() + " looks like a list without its punctuation",
        node.location().source().isFlag()
            ? "use commas: " + key + String.join(",", items)
            : "use commas and brackets: " + key + items);
  }

  private static boolean isNumber(String text) {
    return !text.isEmpty() && end(text, 0) == text.length();
  }

  static String withoutUnit(String number) {
    return "leave out the unit, and use the same one throughout: " + number;
  }

  /** How to correct text that starts like a number but is not one. */
  static String advice(String text, String otherwise) {
    if (text.matches("(?s)-?\\d+,\\d+\\b[^,]*")) {
      return "for a decimal comma write a point ("
          + text.replace(',', '.')
          + "), and write thousands with no comma";
    }
    if (text.matches("(?s)-?[\\d.]+( *,| +\\d).*")) {
      return "one number goes here, with no commas or spaces in it";
    }
    if (text.matches("(?s)-?\\d+:\\d.*")) {
      return "write the time in one unit: 1:30 is 90 or 1.5";
    }
    if (text.matches("(?s)-?[\\d.]+[eE][-+]?\\d.*")) {
      return "write the number in full, with no exponent: 1e3 is 1000";
    }
    if (text.matches("(?s)-?[\\d.]+ */.*")) {
      return "there is no division; write a decimal: 1/2 is 0.5";
    }
    return otherwise;
  }

  /** Refuses {@code [1,5, 2]}, where a comma with no space after it is probably a decimal one. */
  static void refuseMixedCommas(List<? extends Node> items, String what) {
    Node.Scalar tight = null;
    boolean spaced = false;
    for (int i = 1; i < items.size(); i++) {
      if (items.get(i - 1) instanceof Node.Scalar left
          && items.get(i) instanceof Node.Scalar right
          && !left.text().isEmpty()
          && !right.text().isEmpty()
          && left.end() < right.location().offset()) {
        String source = left.location().source().text();
        int next = right.location().offset();
        boolean digits =
            Character.isDigit(source.charAt(left.end() - 1))
                && Character.isDigit(source.charAt(next));
        if (tight == null && digits && next == left.end() + 1) {
          tight = left;
        }
        spaced |= source.startsWith(", ", next - 2) || source.startsWith(", ", left.end());
      }
    }
    if (tight != null && spaced) {
      throw tight.error(
          what + " mixes commas with and without a space, so one may be a decimal comma",
          "write decimals with a point (1.5), and put a space after every comma between numbers");
    }
  }
}
