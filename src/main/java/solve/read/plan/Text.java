package solve.read.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.read.source.InputException;
import solve.read.source.Source;

/** A part of a source. Offsets count from the start of the source, so errors can point at it. */
record Text(Source source, int start, int end) {
  private static final Pattern LINE_BREAK = Pattern.compile("[\\r\\n]");

  static Text of(Source source) {
    return new Text(source, 0, source.text().length());
  }

  String string() {
    return source.text().substring(start, end);
  }

  /** The character at an offset, or zero outside this text. */
  char at(int offset) {
    return offset >= start && offset < end ? source.text().charAt(offset) : 0;
  }

  Text from(int offset) {
    return new Text(source, Math.max(start, Math.min(offset, end)), end);
  }

  Text until(int offset) {
    return new Text(source, start, offset);
  }

  Text stripped() {
    int first = start;
    int last = end;
    while (first < last && Character.isWhitespace(at(first))) {
      first++;
    }
    while (last > first && Character.isWhitespace(at(last - 1))) {
      last--;
    }
    return new Text(source, first, last);
  }

  int length() {
    return end - start;
  }

  boolean isEmpty() {
    return start == end;
  }

  /** The text up to the first match of a pattern, or all of it. */
  Text before(Pattern pattern) {
    Matcher matcher = matcher(pattern);
    return matcher.find() ? until(matcher.start()) : this;
  }

  Text firstLine() {
    return before(LINE_BREAK);
  }

  Text lastLine() {
    return from(Math.max(start, source.lineStart(end)));
  }

  /** What follows a line of this text and its line break. */
  Text after(Text line) {
    return from(line.end + (at(line.end) == '\r' && at(line.end + 1) == '\n' ? 2 : 1));
  }

  /** The line of this text under the one in which a part ends. It may be empty. */
  Text lineBelow(Text part) {
    return after(from(part.end).firstLine()).firstLine();
  }

  List<Text> lines() {
    List<Text> lines = new ArrayList<>();
    for (Text rest = this; !rest.isEmpty(); rest = rest.after(lines.get(lines.size() - 1))) {
      lines.add(rest.firstLine());
    }
    return lines;
  }

  Matcher matcher(Pattern pattern) {
    return pattern.matcher(source.text()).region(start, end);
  }

  boolean matches(Pattern pattern) {
    return matcher(pattern).matches();
  }

  boolean startsWith(Pattern pattern) {
    return matcher(pattern).lookingAt();
  }

  boolean contains(Pattern pattern) {
    return matcher(pattern).find();
  }

  /** An error that quotes the first line, and then says what is wrong with it. */
  InputException refusal(String problem, String advice) {
    String quoted = InputException.quote(stripped().firstLine().stripped().string());
    return error(quoted + " " + problem, advice);
  }

  InputException error(String problem, String advice) {
    return source.at(stripped().start).error(problem, advice);
  }
}
