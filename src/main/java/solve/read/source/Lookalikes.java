package solve.read.source;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Characters that keyboards and word processors put where the format needs plain ones. */
public final class Lookalikes {
  private Lookalikes() {}

  /** Describes the first such character in a line, if there is one. */
  public static @Nullable String in(String line) {
    for (int at = 0; at < line.length(); at++) {
      char found = line.charAt(at);
      String kind = kind(found);
      if (kind != null) {
        String code = String.format(Locale.ROOT, "U+%04X", (int) found);
        return "this line has " + kind + " (" + code + ")";
      }
    }
    return null;
  }

  private static @Nullable String kind(char found) {
    String quoted = "'" + found + "'";
    if (found >= 0xFF01 && found <= 0xFF5E) {
      return "a full-width "
          + quoted
          + " where a plain '"
          + (char) (found - 0xFEE0)
          + "' may be meant";
    }
    return switch (found) {
      case '\t' -> "a tab; indent and separate with spaces";
      case 0x1B -> "a terminal's colour code; save the text without colour";
      case 0x3000 -> "a full-width space; use a plain one";
      case '、', '。', '【', '】', '「', '」' ->
          "full-width punctuation, " + quoted + "; use the plain kind";
      case 0xA0, 0x2007, 0x2009, 0x202F -> "a no-break or thin space; use a plain one";
      case 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF -> "an invisible character; delete it";
      case '‘', '’', '“', '”' -> "a curly quote, " + quoted + "; use a straight one";
      case '–', '−' -> "a typographic dash, " + quoted + "; use a plain '-'";
      default -> null;
    };
  }
}
