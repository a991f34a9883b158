package solve.puzzle;

import java.math.BigDecimal;

/** What a rule can add up over the travellers at a place. */
public enum Measure implements Keyword {
  HEADS,
  WEIGHT,
  VALUE;

  /** What one traveller, or one member of a crowd, contributes. */
  public BigDecimal of(Traveller traveller) {
    return switch (this) {
      case HEADS -> BigDecimal.ONE;
      case WEIGHT -> traveller.weight();
      case VALUE -> traveller.value();
    };
  }
}
