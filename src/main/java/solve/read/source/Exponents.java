package solve.read.source;

import java.math.BigDecimal;

/** JSON's way to write small and large numbers, which a puzzle's own numbers do not have. */
public final class Exponents {
  private Exponents() {}

  /** Writes {@code 5e-05} as {@code 0.00005}. A number far out of any range stays as it is. */
  public static String expand(String jsonNumber) {
    boolean expands = jsonNumber.matches("-?[\\d.]{1,100}[eE][-+]?0{0,9}\\d{1,3}");
    return expands ? new BigDecimal(jsonNumber).toPlainString() : jsonNumber;
  }
}
