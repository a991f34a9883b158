package solve.render.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Measures and wraps text for a terminal, where a character takes two columns, one or none. */
public final class Columns {
  /** The first and last code point of each range that Unicode calls wide or full-width. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0x4DBF, 0x4E00, 0xA4CF, 0xA960, 0xA97F, 0xAC00, 0xD7A3,
    0xF900, 0xFAFF, 0xFE10, 0xFE19, 0xFE30, 0xFE6F, 0xFF00, 0xFF60, 0xFFE0, 0xFFE6, 0x16FE0,
        0x1B2FF,
    0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F900, 0x1FAFF, 0x20000, 0x3FFFD
  };

  /** The marks with which a text can reorder its line, and two code points that XML refuses. */
  private static final String FORBIDDEN =
      "\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069\uFFFE\uFFFF";

  private static final char ESCAPE = 0x1B;

  /** The columns that a text takes. The codes of {@link Ansi} take none. */
  public static int width(String text) {
    int width = 0;
    boolean inCode = false;
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int character = text.codePointAt(at);
      if (inCode || character == ESCAPE) {
        inCode = character != 'm';
      } else {
        width += width(character);
      }
    }
    return width;
  }

  public static int width(int character) {
    if (character < 0x300) {
      return 1;
    }
    int type = Character.getType(character);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT
        || (character >= 0x1160 && character <= 0x11FF)) {
      return 0;
    }
    int range = Arrays.binarySearch(WIDE, character);
    return range >= 0 || range % 2 == 0 ? 2 : 1;
  }

  /** The spaces that fill a cell of the given width after, or before, the text. */
  public static String fill(String text, int width) {
    return " ".repeat(Math.max(0, width - width(text)));
  }

  /** As {@link #oneLine}, but cut off with "..." after the given number of characters. */
  public static String clipped(String text, int maxLength) {
    return oneLine(text.length() > maxLength ? text.substring(0, maxLength) + "..." : text);
  }

  /** A user's text on one line, with nothing left in it that a terminal or XML would act on. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int character = text.codePointAt(at);
      int type = Character.getType(character);
      boolean breaks = "\t\n\r\u2028\u2029".indexOf(character) >= 0;
      boolean illegal =
          type == Character.CONTROL
              || type == Character.SURROGATE
              || FORBIDDEN.indexOf(character) >= 0;
      line.appendCodePoint(breaks ? ' ' : illegal ? 0xFFFD : character);
    }
    return line.toString();
  }

  /** Breaks a text at its spaces into lines of at most this width. */
  public static List<String> wrap(String text, int width) {
    return pack(List.of(text.split(" ", -1)), " ", width);
  }

  /** Fills lines with items that must not be broken. An item that is too wide has its own line. */
  public static List<String> pack(List<String> items, String gap, int width) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    long used = 0;
    for (String item : items) {
      if (used > 0 && used + gap.length() + width(item) > width) {
        lines.add(line.toString());
        line.setLength(0);
        used = 0;
      }
      String piece = used == 0 ? item : gap + item;
      line.append(piece);
      used += width(piece);
    }
    lines.add(line.toString());
    return lines;
  }
}
