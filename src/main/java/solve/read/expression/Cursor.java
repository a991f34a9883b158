package solve.read.expression;

import static solve.read.source.InputException.quote;

import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.source.Directory;
import solve.read.source.InputException;
import solve.read.source.Location;
import solve.read.yaml.Node;

/** A point in the text of an expression, which moves on as tokens are taken. */
final class Cursor {
  private final Node.Scalar written;
  private final String text;
  private final String what;
  private int at;

  /** Starts at the beginning of a text that messages call {@code what}. */
  Cursor(Node.Scalar written, String what) {
    this.written = written;
    this.text = written.text();
    this.what = what;
  }

  String what() {
    return what;
  }

  /** Where the next token begins. */
  int position() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
    return at;
  }

  boolean atEnd() {
    return position() == text.length();
  }

  void moveTo(int position) {
    at = position;
  }

  /** The text from an earlier position up to here. */
  Node.Scalar since(int start) {
    return written.part(start, at);
  }

  /** The word that comes next, which may be empty. It is not taken. */
  String nextWord() {
    return text.substring(position(), Names.end(text, position()));
  }

  /** Takes a sign or a whole word, in any case, if it comes next. */
  boolean take(String token) {
    int end = position() + token.length();
    if (!text.regionMatches(true, at, token, 0, token.length())
        || (Character.isLetter(token.charAt(0)) && Names.end(text, at) != end)) {
      return false;
    }
    at = end;
    return true;
  }

  void expect(String token) {
    if (!take(token)) {
      throw unexpected("'" + token + "'");
    }
  }

  /** Takes the digits and the decimal point that come next, if there are any. */
  Node.@Nullable Scalar takeNumber() {
    int start = position();
    int digits = start == 0 && text.startsWith("+") ? 1 : start;
    int end = Numbers.end(text, digits);
    if (end == digits) {
      return null;
    }
    if (end < text.length()
        && (",:/._".indexOf(text.charAt(end)) >= 0 || Character.isLetter(text.charAt(end)))) {
      throw notANumber(start, "write a plain decimal number with no unit, and '*' to multiply");
    }
    at = end;
    return since(start);
  }

  /**
   * Takes the longest known name that the next word begins with. In {@code n-1} that is {@code n},
   * unless {@code n-1} is a name too.
   */
  <T> @Nullable T takeName(Directory<T> known) {
    int start = position();
    int end = start;
    int hyphens = 0;
    while (end < text.length() && Names.continuesName(text.codePointAt(end))) {
      if (text.charAt(end) == '-' && ++hyphens > known.mostHyphens()) {
        break;
      }
      end += Character.charCount(text.codePointAt(end));
    }
    for (; end > start; end = text.lastIndexOf('-', end - 1)) {
      T meaning = known.find(text.substring(start, end));
      if (meaning != null) {
        at = end;
        return meaning;
      }
    }
    return null;
  }

  Location location(int position) {
    return written.at(position);
  }

  InputException error(int position, String problem, String advice) {
    return location(position).error(problem, advice);
  }

  InputException notANumber(int start, String advice) {
    String rest = text.substring(start);
    return error(
        start,
        what + " has " + quote(rest) + ", which is not a number",
        Numbers.advice(rest, advice));
  }

  InputException unexpected(String expected) {
    if (atEnd()) {
      return error(
          at,
          what + " ends where " + expected + " should follow",
          "add it, or delete the last sign");
    }
    String found =
        text.substring(at, Math.max(Names.end(text, at), text.offsetByCodePoints(at, 1)));
    String advice =
        switch (found) {
          case "&", "," -> "write 'and'";
          case "|" -> "write 'or'";
          case "!" -> "write 'not'";
          case "/" -> "there is no division: multiply the other side, or write a decimal";
          case "[" -> "an entry of a list is written in round brackets, like minutes(0)";
          case "mod" -> "write '%'";
          case "if", "?" -> "a condition is 1 or 0, so multiply by it, like 2 + 3 * (n > 1)";
          case "not" -> "put parentheses around 'not' and what it negates";
          default ->
              "join numbers and names with + - * % < <= = != >= > and or not; write a space in a"
                  + " name as '-'";
        };
    return error(at, what + " has " + quote(found) + " where " + expected + " should be", advice);
  }
}
