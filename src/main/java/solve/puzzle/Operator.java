package solve.puzzle;

/** The binary operators of expressions. */
public enum Operator {
  OR(Level.OR, "or", "or"),
  AND(Level.AND, "and", "and"),
  // A symbol comes before any shorter one that it starts with, since a parser tries them in order.
  AT_MOST(Level.COMPARISON, "<=", "at most"),
  AT_LEAST(Level.COMPARISON, ">=", "at least"),
  LESS(Level.COMPARISON, "<", "less than"),
  MORE(Level.COMPARISON, ">", "more than"),
  EQUAL(Level.COMPARISON, "=", "exactly"),
  UNEQUAL(Level.COMPARISON, "!=", "not"),
  PLUS(Level.SUM, "+", "plus"),
  MINUS(Level.SUM, "-", "minus"),
  TIMES(Level.PRODUCT, "*", "times");

  /** The levels of precedence, from the loosest to the tightest. */
  public enum Level {
    OR,
    AND,
    COMPARISON,
    SUM,
    PRODUCT
  }

  private final Level level;
  private final String symbol;
  private final String words;

  Operator(Level level, String symbol, String words) {
    this.level = level;
    this.symbol = symbol;
    this.words = words;
  }

  public Level level() {
    return level;
  }

  /** How a puzzle file writes it. */
  public String symbol() {
    return symbol;
  }

  /** How an English sentence says it, such as "at most". */
  public String words() {
    return words;
  }

  public boolean isArithmetic() {
    return level == Level.SUM || level == Level.PRODUCT;
  }

  public boolean isLogical() {
    return level == Level.AND || level == Level.OR;
  }

  /** Whether this comparison is true of two numbers, given the result of their compareTo. */
  public boolean holds(int order) {
    return switch (this) {
      case LESS -> order < 0;
      case AT_MOST -> order <= 0;
      case EQUAL -> order == 0;
      case UNEQUAL -> order != 0;
      case AT_LEAST -> order >= 0;
      case MORE -> order > 0;
      default -> throw new IllegalStateException(this + " is not a comparison");
    };
  }

  /** The comparison that is true exactly when this one is false. */
  public Operator opposite() {
    return switch (this) {
      case LESS -> AT_LEAST;
      case AT_MOST -> MORE;
      case EQUAL -> UNEQUAL;
      case UNEQUAL -> EQUAL;
      case AT_LEAST -> LESS;
      case MORE -> AT_MOST;
      default -> throw new IllegalStateException(this + " is not a comparison");
    };
  }

  /** The same comparison with its two sides exchanged. */
  public Operator mirrored() {
    return switch (this) {
      case LESS -> MORE;
      case AT_MOST -> AT_LEAST;
      case AT_LEAST -> AT_MOST;
      case MORE -> LESS;
      default -> this;
    };
  }
}
