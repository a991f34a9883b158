package solve.puzzle;

import java.text.Normalizer;
import java.util.Locale;

/** What a name may look like. */
public final class Names {
  /** Composing sorts each run of marks in quadratic time. No script has runs this long. */
  private static final int MAX_RUN_OF_MARKS = 100;

  public static boolean isName(String text) {
    return !text.isEmpty()
        && Character.isLetter(text.codePointAt(0))
        && end(text, 0) == text.length();
  }

  /** Where a word that begins at {@code from} ends. Trailing hyphens are not part of it. */
  public static int end(String text, int from) {
    int end = from;
    int at = from;
    while (at < text.length() && continuesName(text.codePointAt(at))) {
      boolean hyphen = text.charAt(at) == '-';
      at += Character.charCount(text.codePointAt(at));
      end = hyphen ? end : at;
    }
    return end;
  }

  public static boolean continuesName(int character) {
    return Character.isLetterOrDigit(character)
        || "_-".indexOf(character) >= 0
        || isMark(character);
  }

  public static boolean isMark(int character) {
    int type = Character.getType(character);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  /** The key under which names that differ by case alone are the same. */
  public static String caseless(String name) {
    return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  /** The key of a name or a plural that may be written in any case, with spaces for hyphens. */
  public static String key(String words) {
    return caseless(words.replace(' ', '-'));
  }

  /** The text in composed Unicode, so that both spellings of an accent are one name. */
  public static String composed(String text) {
    boolean plain = true;
    int marks = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      // Emoji never compose, and an icon should not make a short run load the Unicode tables.
      int character = text.codePointAt(at);
      plain &= character < 0x300 || (character >= 0x1F300 && character <= 0x1FAFF);
      marks = !plain && isMark(character) ? marks + 1 : 0;
      if (marks > MAX_RUN_OF_MARKS) {
        return text;
      }
    }
    return plain ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Where the letter at {@code from} ends, with its combining marks. */
  public static int letterEnd(String word, int from) {
    int end = from + Character.charCount(word.codePointAt(from));
    while (end < word.length() && isMark(word.codePointAt(end))) {
      end += Character.charCount(word.codePointAt(end));
    }
    return end;
  }
}
