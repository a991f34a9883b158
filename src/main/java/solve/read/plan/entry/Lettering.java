package solve.read.plan.entry;

import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.OPEN;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.source.InputException;

/**
 * The labels of a list that counts in letters or Roman numerals: {@code a)}, {@code (b)}, {@code
 * C.} or {@code iv.} A letter may also be a name or an initial, so labels must run in order.
 */
final class Lettering {
  private static final List<String> UNITS =
      List.of("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix");

  private enum Marks {
    STOP,
    BRACKET,
    BRACKETS
  }

  // The list that is under way.
  private int items;
  private boolean roman;
  private Marks marks = Marks.STOP;

  /**
   * The label that an entry's tokens end in once another is added, or null.
   *
   * @param rest the text after that token
   */
  @Nullable Label endingIn(
      List<Token> tokens, Token next, Span rest, boolean startsLine, boolean hasBracket) {
    Marks found = marks(tokens, next, rest);
    if (found == null) {
      return null;
    }
    Token letter = tokens.get(tokens.size() - 1);
    int start = tokens.size() - (found == Marks.BRACKETS ? 2 : 1);
    boolean mayBeAName = letter.kind() == NAME && found != Marks.BRACKET;
    if (items > 0 && found == marks && letter.span().is(label(items + 1, roman))) {
      if (start > 0 && mayBeAName && found == Marks.STOP) {
        throw ambiguous(letter);
      }
      boolean closes = found == Marks.BRACKET && hasBracket;
      return closes ? null : new Label(start, ++items);
    }
    if (start > 0) {
      return null;
    }
    boolean isRoman = letter.span().is("i");
    boolean isFirst = isRoman || letter.span().is("a");
    if (isFirst && !mayBeAName) {
      items = 1;
      roman = isRoman;
      marks = found;
      return new Label(start, items);
    }
    boolean runsOn = isFirst && startsLine && rest.nextLine().until(".").is(label(2, isRoman));
    boolean isStray = found == Marks.BRACKET && letter.span().length() == 1;
    if (letter.kind() == NAME && (runsOn || isStray)) {
      throw ambiguous(letter);
    }
    return null;
  }

  /** How the last token is set off, if it is, and its line goes on. */
  private static @Nullable Marks marks(List<Token> tokens, Token next, Span rest) {
    int last = tokens.size() - 1;
    if (last < 0
        || !next.span().isMadeOf(".．)）")
        || !tokens.get(last).span().touches(next.span())) {
      return null;
    }
    Span after = rest.skip(" \t*");
    if (after.isEmpty() || Span.isBreak(after.at(0))) {
      return null;
    }
    if (next.span().isMadeOf(".．")) {
      return Marks.STOP;
    }
    return last > 0 && tokens.get(last - 1).kind() == OPEN ? Marks.BRACKETS : Marks.BRACKET;
  }

  private static String label(int number, boolean roman) {
    if (roman) {
      return "x".repeat(Math.min(number / 10, 3)) + UNITS.get(number % 10);
    }
    return String.valueOf((char) ('a' + number - 1));
  }

  private static InputException ambiguous(Token letter) {
    return letter
        .span()
        .error(
            letter.span().quoted() + " could be a label or a traveller",
            "number the crossings like '1.', or leave the labels out");
  }
}
