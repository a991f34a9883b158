package solve.puzzle;

import java.util.Locale;

/** An enum constant that users read or write: {@code TOO_LATE} is {@code too-late}. */
public interface Keyword {
  String name();

  /** The word for it in files, flags and machine formats. */
  default String keyword() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
