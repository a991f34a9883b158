package solve.read.source;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.puzzle.Origin;

/** A point in a source. Lines and columns count from 1, and are computed only for an error. */
public record Location(Source source, int offset) implements Origin {

  @Override
  public InputException error(String problem, String advice) {
    return new InputException(this, problem, advice);
  }

  public void checkLimit(long count, long limit, String things, String advice) {
    if (count > limit) {
      throw error(
          "there are more " + things + " than the limit of " + Decimals.grouped(limit), advice);
    }
  }

  public int line() {
    String text = source.text();
    int line = 1;
    for (int i = 0; i < offset; i++) {
      if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
        line++;
      }
    }
    return line;
  }

  public int column() {
    return source.text().codePointCount(source.lineStart(offset), offset) + 1;
  }

  /** The part of the line before this point. */
  public String before() {
    return source.text().substring(source.lineStart(offset), offset);
  }

  /** The part of the line from this point on. */
  public String after() {
    return source.text().substring(offset, source.lineEnd(offset));
  }

  /** A remark on the first character in this line that only looks like a plain one, or null. */
  public @Nullable String lookalike() {
    for (char found : (before() + after()).toCharArray()) {
      String kind = kind(found);
      if (kind != null) {
        return String.format(Locale.ROOT, "this line has %s (U+%04X)", kind, (int) found);
      }
    }
    return null;
  }

  private static @Nullable String kind(char found) {
    String quoted = "'" + found + "'";
    if (found >= 0xFF01 && found <= 0xFF5E) {
      char plain = (char) (found - 0xFEE0);
      return "a full-width " + quoted + " where a plain '" + plain + "' may be meant";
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

  @Override
  public String toString() {
    return source.isFlag() ? source.name() : source.name() + ":" + line() + ":" + column();
  }
}
