package solve.read.expression;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.read.source.Location;
import solve.read.yaml.Node;

/** Numbers as they are written, and the ways in which people write them wrongly. */
public final class Literals {
  private static final int LONGEST = 10_000;

  private Literals() {}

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
  public static BigDecimal parse(Node.Scalar written, String what) {
    String text = written.trimmed().text();
    int digits = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    if (text.length() == digits || end(text, digits) < text.length()) {
      int end = end(text, digits);
      boolean unit = end > digits && Names.isName(text.substring(end).strip());
      throw written.error(
          what + " needs a number, not " + written.quoted(),
          advice(
              text,
              unit
                  ? withoutUnit(text.substring(0, end))
                  : "write a plain decimal number, like 3 or 62.5"));
    }
    return inRange(
        text.length() > LONGEST ? Decimals.LIMIT : new BigDecimal(text), what, written.location());
  }

  static BigDecimal inRange(BigDecimal number, String what, Location location) {
    if (number.abs().compareTo(Decimals.LIMIT) >= 0) {
      throw location.error(
          what + " is too large: the limit for a number is 10^12",
          "write a number below 1000000000000");
    }
    BigDecimal rounded =
        number.scale() > Decimals.MAX_DECIMALS
            ? number.setScale(Decimals.MAX_DECIMALS, RoundingMode.DOWN)
            : number;
    if (rounded.compareTo(number) != 0) {
      throw location.error(
          what + " is past the limit of " + Decimals.MAX_DECIMALS + " decimals",
          "round it, or use a smaller unit");
    }
    return Decimals.canonical(rounded);
  }

  /**
   * Refuses {@code 1, 2, 5} and {@code 1 2 5} where a list may stand, and shows the list.
   *
   * @param key what to show before it, such as {@code times: } or {@code --set times=}
   */
  public static void refuseLooseList(Node node, String key) {
    if (!(node instanceof Node.Scalar scalar)
        || scalar.text().isEmpty()
        || end(scalar.text(), 0) == 0
        || end(scalar.text(), 0) == scalar.text().length()) {
      return;
    }
    List<String> items = List.of(scalar.text().strip().split("[\\s,;]+", -1));
    boolean oneNumber = scalar.text().matches("\\d+,\\d+|\\d+ 0\\d\\d");
    if (items.size() < 2 || oneNumber || !items.stream().allMatch(Literals::isNumber)) {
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

  /** How to mend text that starts like a number but is none. */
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
  public static void refuseMixedCommas(List<? extends Node> items, String what) {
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
