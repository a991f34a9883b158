package solve.read.plan.token;

/**
 * A word or symbol of a plan.
 *
 * @param value what its {@link Kind} says
 * @param extent how many neighbours in the cast a name covers: 9 for {@code H1..H9}, and else 1
 */
public record Token(Kind kind, int value, int extent, Form form, Span span) {

  /** How a token was written. */
  public enum Form {
    /** As the plain notation writes it. */
    PLAIN,
    /** In a way that took interpreting: an initial, {@code A₂} for {@code A_2}, "two" for 2. */
    LOOSE,
    PLURAL,
    /** A word of the list that could also be one-letter names run together, such as "He". */
    SPELLABLE
  }

  public Token(Kind kind, int value, Form form, Span span) {
    this(kind, value, 1, form, span);
  }

  public Token(Kind kind, Span span) {
    this(kind, 0, Form.PLAIN, span);
  }

  /** Another token in this one's place. */
  public Token as(Kind newKind, int newValue) {
    return new Token(newKind, newValue, Form.LOOSE, span);
  }

  public boolean isDigits() {
    return kind == Kind.NUMBER && form == Form.PLAIN;
  }

  /** Like "after": what follows it happened earlier. */
  public boolean looksBack() {
    return kind == Kind.FILLER && value == 1;
  }

  /** Like "another": without a noun, it stands for somebody. */
  public boolean needsNoun() {
    return kind == Kind.FILLER && value == 2;
  }

  /** Like "again": by itself, it asks for more crossings. */
  public boolean mayRepeat() {
    return kind == Kind.FILLER && value == 3;
  }
}
