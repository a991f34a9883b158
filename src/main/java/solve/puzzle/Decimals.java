package solve.puzzle;

import java.math.BigDecimal;

/** The range and the spelling of a puzzle's numbers. */
public final class Decimals {
  /** Every number in a puzzle is below this in magnitude. */
  public static final BigDecimal LIMIT = BigDecimal.valueOf(1_000_000_000_000L);

  public static final int MAX_DECIMALS = 6;

  /** The same number with no trailing zeros and no exponent, so equal numbers are equal objects. */
  public static BigDecimal canonical(BigDecimal number) {
    BigDecimal stripped = number.scale() > 0 ? number.stripTrailingZeros() : number;
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  public static String text(BigDecimal number) {
    return canonical(number).toPlainString();
  }

  /** A whole number with commas between the thousands, for people. */
  public static String grouped(Number whole) {
    String digits = whole.toString();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < digits.length(); i++) {
      text.append(i > 0 && (digits.length() - i) % 3 == 0 ? "," : "").append(digits.charAt(i));
    }
    return text.toString();
  }

  /** "1 crossing" or "1,200 crossings". */
  public static String counted(long count, String noun) {
    return grouped(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
