package solve.puzzle;

/** The binary operators of expressions. */
public enum Operator {
  TIMES,
  PLUS,
  MINUS,
  LESS,
  AT_MOST,
  EQUAL,
  UNEQUAL,
  AT_LEAST,
  MORE,
  AND,
  OR;

  public boolean isArithmetic() {
    return this == TIMES || this == PLUS || this == MINUS;
  }

  public boolean isLogical() {
    return this == AND || this == OR;
  }

  /** Whether this comparison holds, given the sign of the left operand less the right. */
  public boolean accepts(int sign) {
    return switch (this) {
      case LESS -> sign < 0;
      case AT_MOST -> sign <= 0;
      case EQUAL -> sign == 0;
      case UNEQUAL -> sign != 0;
      case AT_LEAST -> sign >= 0;
      case MORE -> sign > 0;
      default -> throw new IllegalStateException(this + " is no comparison");
    };
  }
}
