package solve.read.plan.token;

import java.text.Normalizer;
import java.util.Set;
import solve.puzzle.Names;

/**
 * Walks over the segments that a name or a phrase may be made of: runs of letters, runs of digits,
 * and single Chinese characters. It builds a key in which the ways to write one thing agree, so
 * that {@code A_2}, {@code A₂} and {@code A_{2}} all give {@code A2}, and {@code big monkey} gives
 * {@code big-monkey}.
 */
final class Segments {
  /** Keeps the work at each word bounded, whatever the cast is called. */
  private static final int MOST = 16;

  private static final int LONGEST = 200;

  private final Span text;
  private String key = "";
  private int count;
  private int start;
  private int end;

  Segments(Span text) {
    this.text = text;
  }

  /** Adds each key at which a walk towards this one must go on. */
  static void addBeginnings(String key, Set<String> beginnings) {
    int at = end(key, 0, key.length());
    for (int segments = 1; segments < MOST && at < key.length(); segments++) {
      beginnings.add(key.substring(0, at));
      at = end(key, key.charAt(at) == '-' ? at + 1 : at, key.length());
    }
  }

  /** The first segment of a text, however long it is. */
  static Span first(Span text) {
    return text.upTo(end(text.source().text(), text.start(), text.end()) - text.start());
  }

  private static int end(String text, int from, int limit) {
    if (from >= limit) {
      return limit;
    }
    int first = text.codePointAt(from);
    int at = from + Character.charCount(first);
    while (at < limit && continues(first, text, at)) {
      at += Character.charCount(text.codePointAt(at));
    }
    return at;
  }

  private static boolean continues(int first, String text, int at) {
    int next = text.codePointAt(at);
    if (isDigit(first)) {
      return isDigit(next);
    }
    if (next == '\'' || next == '’') {
      return !standsAlone(first)
          && at + 1 < text.length()
          && Character.isLetter(text.charAt(at + 1));
    }
    return Names.isMark(next)
        || (Character.isLetter(next) && !standsAlone(first) && !standsAlone(next));
  }

  private static boolean isDigit(int character) {
    return Character.isDigit(character) || (character >= '₀' && character <= '₉');
  }

  /** Whether a character is of a script that puts no spaces between its words. */
  private static boolean standsAlone(int character) {
    return character >= 0x3040 && (character <= 0x30FF || Character.isIdeographic(character));
  }

  /** Takes one more segment, and returns false if none follows closely enough. */
  boolean advance() {
    Span gap = count == 0 ? text : text.from(end).upTo(LONGEST).skip(" \u00a0\u3000");
    boolean spaced = count > 0 && gap.start() > text.start() + end;
    if (count > 0 && !spaced) {
      gap = gap.from(gap.startsWith("\\_") ? 1 : 0);
      spaced = gap.at(0) == '-' || (gap.at(0) == '_' && Character.isLetter(gap.at(1)));
      gap = gap.from(spaced || gap.at(0) == '_' ? 1 : 0);
    }
    boolean braced = gap.at(0) == '{' && text.at(gap.start() - text.start() - 1) == '_';
    Span segment = first(text.from(gap.start() - text.start() + (braced ? 1 : 0)).upTo(LONGEST));
    if (++count > MOST || segment.isEmpty() || segment.length() == LONGEST) {
      return false;
    }
    int character = text.source().text().codePointAt(segment.start());
    if (!Character.isLetter(character) && !isDigit(character)) {
      return false;
    }
    key += (spaced ? "-" : "") + plain(segment.text());
    start = segment.start() - text.start();
    end = start + segment.length();
    end += braced && text.at(end) == '}' ? 1 : 0;
    return true;
  }

  private static String plain(String segment) {
    for (int at = 0; at < segment.length(); at++) {
      if (segment.charAt(at) >= 0x80) {
        return Normalizer.normalize(segment, Normalizer.Form.NFKC).replace('’', '\'');
      }
    }
    return segment;
  }

  String key() {
    return key;
  }

  /** The text of all the segments so far. */
  Span span() {
    return text.upTo(end);
  }

  /** The text from the latest segment on. */
  Span fromLatest() {
    return text.from(start);
  }

  boolean isFirst() {
    return count == 1;
  }
}
