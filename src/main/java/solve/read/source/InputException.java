package solve.read.source;

import org.jspecify.annotations.Nullable;

/** Bad input or usage: what is wrong, where, and what to write instead. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_QUOTE_LENGTH = 60;

  private final transient @Nullable Location location;

  private final String advice;

  public InputException(@Nullable Location location, String problem, String advice) {
    super(problem, null, false, false);
    this.location = location;
    this.advice = advice;
  }

  /** A mistake in the command as a whole. */
  public InputException(String problem, String advice) {
    this(null, problem, advice);
  }

  /** The user's own words, in quotes and shortened to fit in a message. */
  public static String quote(String words) {
    boolean fits = words.codePointCount(0, words.length()) <= MAX_QUOTE_LENGTH;
    return "'"
        + (fits ? words : words.substring(0, words.offsetByCodePoints(0, MAX_QUOTE_LENGTH)) + "...")
        + "'";
  }

  public @Nullable Location location() {
    return location;
  }

  public String problem() {
    return String.valueOf(getMessage());
  }

  public String advice() {
    return advice;
  }
}
