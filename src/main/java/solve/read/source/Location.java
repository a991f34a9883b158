package solve.read.source;

import solve.puzzle.Origin;

/** A point in a source. Lines and columns count from 1, and are worked out only for an error. */
public record Location(Source source, int offset) implements Origin {

  @Override
  public InputException error(String problem, String advice) {
    return new InputException(this, problem, advice);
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

  @Override
  public String toString() {
    return source.isFlag() ? source.name() : source.name() + ":" + line() + ":" + column();
  }
}
