package solve.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An enum constant that users read or write: {@code TOO_LATE} is {@code too-late}. */
public interface Keyword {
  String name();

  /** The word for it in files, flags and machine formats. */
  default String keyword() {
    return fromName(name());
  }

  static String fromName(String constantName) {
    return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static List<String> all(Enum<?>[] constants) {
    List<String> keywords = new ArrayList<>();
    for (Enum<?> constant : constants) {
      keywords.add(fromName(constant.name()));
    }
    return keywords;
  }
}
