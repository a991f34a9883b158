package solve.read.plan;

import solve.read.source.InputException;
import solve.read.source.Source;

/** A stretch of a plan's text. Cutting one up copies nothing. */
record Span(Source source, int start, int end) {

  static boolean isBlank(char character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }

  static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  int length() {
    return end - start;
  }

  boolean isEmpty() {
    return start == end;
  }

  /** The character at an index of the span, or 0 outside it. */
  char at(int index) {
    return index >= 0 && index < length() ? source.text().charAt(start + index) : 0;
  }

  String text() {
    return source.text().substring(start, end);
  }

  boolean startsWith(String prefix) {
    return prefix.length() <= length() && source.text().startsWith(prefix, start);
  }

  /** Whether the span is this word, in any case. */
  boolean is(String word) {
    return length() == word.length() && source.text().regionMatches(true, start, word, 0, length());
  }

  Span from(int index) {
    return new Span(source, Math.min(end, start + index), end);
  }

  Span upTo(int index) {
    return new Span(source, start, Math.min(end, start + index));
  }

  /** What follows a part of this span. */
  Span after(Span part) {
    return new Span(source, part.end, end);
  }

  Span trimmed() {
    int last = length();
    while (last > 0 && isBlank(at(last - 1))) {
      last--;
    }
    return upTo(last).skipBlanks();
  }

  Span skipBlanks() {
    int first = 0;
    while (isBlank(at(first))) {
      first++;
    }
    return from(first);
  }

  /** The span up to the first of some characters, or all of it. */
  Span until(String stops) {
    int index = 0;
    while (index < length() && stops.indexOf(at(index)) < 0) {
      index++;
    }
    return upTo(index);
  }

  Span firstLine() {
    return until("\n\r");
  }

  /** The first word, which is empty if the span is blank. */
  Span firstWord() {
    Span rest = skipBlanks();
    int index = 0;
    while (index < rest.length() && !isBlank(rest.at(index))) {
      index++;
    }
    return rest.upTo(index);
  }

  Span leadingDigits() {
    int index = 0;
    while (isDigit(at(index))) {
      index++;
    }
    return upTo(index);
  }

  /** The value of a span of digits. */
  int count() {
    if (isEmpty()
        || leadingDigits().length() < length()
        || length() > 10
        || Long.parseLong(text()) > Integer.MAX_VALUE) {
      throw error(quoted() + " is not a count", "write a whole number from 0 to 1000000000");
    }
    return Integer.parseInt(text());
  }

  String quoted() {
    return InputException.quote(upTo(200).text());
  }

  InputException error(String problem, String advice) {
    return source.at(start).error(problem, advice);
  }
}
