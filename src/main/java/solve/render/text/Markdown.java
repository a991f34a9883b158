package solve.render.text;

/**
 * Escapes text so that CommonMark, GitHub and pandoc all show it as it is. Punctuation that cannot
 * be markup where it stands is left alone, which keeps {@code -> A_1} readable in the source.
 */
public final class Markdown {
  private static final String ALWAYS_MARKUP = "\\`*[]{}|#~^$&@\"";

  /** These begin a list, a quotation, a definition or a title block at the start of a line. */
  private static final String BLOCK_STARTS = "-+>=:%(";

  /** Text for a table's cell or a heading, on one line. */
  public static String escape(String text) {
    String line = Columns.oneLine(text).strip();
    StringBuilder escaped = new StringBuilder();
    for (int at = 0; at < line.length(); at++) {
      escaped.append(isMarkup(line, at) ? "\\" : "").append(line.charAt(at));
    }
    return escaped.toString();
  }

  /** Text for a paragraph or a list item, whose first word must not begin some other block. */
  public static String paragraph(String text) {
    String escaped = escape(text);
    if (!escaped.isEmpty() && BLOCK_STARTS.indexOf(escaped.charAt(0)) >= 0) {
      return "\\" + escaped;
    }
    // "1.", "a)" and "iv." number a list, and "Table:" begins a caption.
    return escaped.replaceFirst("^([0-9A-Za-z]+(?=[.)]( |$))|[Tt]able(?=:( |$)))", "$1\\\\");
  }

  private static boolean isMarkup(String line, int at) {
    char previous = at > 0 ? line.charAt(at - 1) : ' ';
    char next = at + 1 < line.length() ? line.charAt(at + 1) : ' ';
    return switch (line.charAt(at)) {
      case '_', '\'' -> !Character.isLetterOrDigit(previous) || !Character.isLetterOrDigit(next);
      // A tag, unless it is an arrow or a comparison.
      case '<' -> next != '-' && next != '=' && next != ' ';
      // An emoji or a link.
      case ':' -> next != ' ';
      // A dash, an ellipsis or a link.
      case '-' -> previous == '-';
      case '.' -> line.startsWith("..", at - 2) || line.regionMatches(true, at - 3, "www", 0, 3);
      default -> ALWAYS_MARKUP.indexOf(line.charAt(at)) >= 0;
    };
  }
}
