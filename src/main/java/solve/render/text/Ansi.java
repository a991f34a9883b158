package solve.render.text;

/**
 * How text is styled for where it goes: a terminal has colours and a width, and a pipe has neither.
 *
 * @param columns the terminal's width, or {@link #UNBOUNDED}
 */
public record Ansi(boolean coloured, int columns) {
  public static final int UNBOUNDED = Integer.MAX_VALUE;
  public static final Ansi PLAIN = new Ansi(false, UNBOUNDED);

  public boolean isTerminal() {
    return columns != UNBOUNDED;
  }

  /**
   * Breaks a line at its spaces so that it fits. It may have colours.
   *
   * @param indent the columns that are taken before its first line, and left blank on the others
   */
  public String fit(String line, int indent) {
    if (Columns.width(line) <= columns - indent) {
      return line;
    }
    return String.join("\n" + " ".repeat(indent), Columns.wrap(line, columns - indent));
  }

  public String strong(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  public String good(String text) {
    return paint("1;32", text);
  }

  public String bad(String text) {
    return paint("1;31", text);
  }

  public String outward(String text) {
    return paint("36", text);
  }

  public String back(String text) {
    return paint("33", text);
  }

  private String paint(String code, String text) {
    return coloured && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
