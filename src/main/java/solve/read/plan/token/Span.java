package solve.read.plan.token;

import solve.read.source.InputException;
import solve.read.source.Source;

/** A stretch of a plan's text. Cutting one up copies nothing. */
public record Span(Source source, int start, int end) {

  public static Span of(Source source) {
    return new Span(source, 0, source.text().length());
  }

  public static boolean isBlank(char character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }

  public static boolean isBreak(char character) {
    return character == '\n' || character == '\r';
  }

  public int length() {
    return end - start;
  }

  public boolean isEmpty() {
    return start == end;
  }

  /** The character at an index of the span, or 0 outside it. */
  public char at(int index) {
    return index >= 0 && index < length() ? source.text().charAt(start + index) : 0;
  }

  public String text() {
    return source.text().substring(start, end);
  }

  public boolean startsWith(String prefix) {
    return prefix.length() <= length() && source.text().startsWith(prefix, start);
  }

  /** Whether the span is this word, in any case. */
  public boolean is(String word) {
    return length() == word.length() && source.text().regionMatches(true, start, word, 0, length());
  }

  /** Whether the span is made of these characters alone. */
  public boolean isMadeOf(String characters) {
    return skip(characters).isEmpty();
  }

  public Span from(int index) {
    return new Span(source, Math.min(end, start + index), end);
  }

  public Span upTo(int index) {
    return new Span(source, start, Math.min(end, start + index));
  }

  /** The last so many characters. */
  public Span tail(int length) {
    return from(Math.max(0, length() - length));
  }

  /** What follows a part of this span. */
  public Span after(Span part) {
    return new Span(source, Math.min(end, part.end), end);
  }

  /** What precedes a part of this span. */
  public Span before(Span part) {
    return new Span(source, start, Math.max(start, part.start));
  }

  /** From the start of this span to the end of a later one. */
  public Span through(Span last) {
    return new Span(source, start, Math.max(end, last.end));
  }

  /** Whether the next span follows with nothing between. */
  public boolean touches(Span next) {
    return end == next.start;
  }

  public Span trimmed() {
    int last = length();
    while (last > 0 && isBlank(at(last - 1))) {
      last--;
    }
    return upTo(last).skipBlanks();
  }

  public Span skipBlanks() {
    int first = 0;
    while (isBlank(at(first))) {
      first++;
    }
    return from(first);
  }

  /** The span from the first character that is none of these. */
  public Span skip(String characters) {
    int first = 0;
    while (characters.indexOf(at(first)) >= 0) {
      first++;
    }
    return from(first);
  }

  /** The span up to the first of some characters, or all of it. */
  public Span until(String stops) {
    int index = 0;
    while (index < length() && stops.indexOf(at(index)) < 0) {
      index++;
    }
    return upTo(index);
  }

  /** The span from the first occurrence of some text, which is empty if there is none. */
  public Span fromFirst(String part) {
    int index = start;
    char first = part.charAt(0);
    String text = source.text();
    while (index < end && (text.charAt(index) != first || !text.startsWith(part, index))) {
      index++;
    }
    return new Span(source, index + part.length() <= end ? index : end, end);
  }

  public boolean has(String part) {
    return !fromFirst(part).isEmpty();
  }

  public Span firstLine() {
    return until("\n\r");
  }

  /** The span from its next line that is not blank. */
  public Span nextLine() {
    return after(firstLine()).skipBlanks();
  }

  public Span lastLine() {
    int first = length();
    while (first > 0 && !isBreak(at(first - 1))) {
      first--;
    }
    return from(first);
  }

  /** The first word, which is empty if the span is blank. */
  public Span firstWord() {
    Span rest = skipBlanks();
    int index = 0;
    while (index < rest.length() && !isBlank(rest.at(index))) {
      index++;
    }
    return rest.upTo(index);
  }

  /** The value of a span of digits, or -1 if it is anything else or past the largest int. */
  public int count() {
    long count = isEmpty() ? -1 : 0;
    for (int index = 0; index < length(); index++) {
      int digit = Character.digit(at(index), 10);
      count = 10 * count + digit;
      if (digit < 0 || count > Integer.MAX_VALUE) {
        return -1;
      }
    }
    return (int) count;
  }

  public String quoted() {
    return InputException.quote(upTo(200).text());
  }

  public InputException error(String problem, String advice) {
    return source.at(start).error(problem, advice);
  }
}
