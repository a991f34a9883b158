package solve.render.text;

/** Colour for a terminal, or none. */
public record Ansi(boolean coloured) {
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
