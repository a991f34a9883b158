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
}
