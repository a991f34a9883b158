package solve.render.picture;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.StringJoiner;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.puzzle.Puzzle;
import solve.puzzle.Resources;
import solve.render.text.Columns;
import solve.render.text.PuzzleSummary;

/** An SVG drawing under construction. It is printed at the end, when its height is known. */
final class Svg {
  static final int MARGIN = 20;

  private final StringBuilder body = new StringBuilder();

  static String escaped(String text) {
    String line = Columns.oneLine(text).replace("&", "&amp;");
    return line.replace("<", "&lt;").replace(">", "&gt;").replace("\"", "&quot;");
  }

  /** A generous estimate of a text's width, since the reader's font is unknown. */
  static int width(String text, int size) {
    return (int) Math.ceil(ems(text) * size);
  }

  private static double ems(String text) {
    return text.codePoints().mapToDouble(Svg::ems).sum();
  }

  private static double ems(int character) {
    if (character >= 0x80) {
      return Columns.width(character) == 2 ? 1.1 : 0.8 * Columns.width(character);
    }
    if ("mwMW@%".indexOf(character) >= 0) {
      return 1;
    }
    if (" iljtf.,:;'()".indexOf(character) >= 0) {
      return 0.38;
    }
    return Character.isLowerCase(character) ? 0.62 : 0.76;
  }

  /** Replaces each {@code %s} with a value. Text is escaped, and numbers are rounded to tenths. */
  private static String fill(String template, Object... values) {
    return template.formatted(Arrays.stream(values).map(Svg::written).toArray());
  }

  private static String written(Object value) {
    if (value instanceof Number number) {
      return Decimals.text(BigDecimal.valueOf(Math.round(number.doubleValue() * 10), 1));
    }
    return escaped(value.toString());
  }

  private void add(String template, Object... values) {
    body.append(fill(template, values)).append('\n');
  }

  /** Adds a path, whose outline has a {@code %s} for each coordinate. */
  void path(String classes, String outline, Object... coordinates) {
    add("<path class=\"%s\" d=\"%s\"/>", classes, fill(outline, coordinates));
  }

  void circle(String classes, double x, double y, double radius) {
    add("<circle class=\"%s\" cx=\"%s\" cy=\"%s\" r=\"%s\"/>", classes, x, y, radius);
  }

  void text(String classes, double x, double y, int size, String text) {
    add(
        "<text class=\"%s\" x=\"%s\" y=\"%s\" font-size=\"%s\">%s</text>",
        classes, x, y, size, text);
  }

  void glyph(Figures.Glyph glyph, double x, double y) {
    add("<g transform=\"translate(%s %s)\">" + glyph.markup() + "</g>", x, y);
  }

  /** Adds an arrowhead that has its tip at (x, y) and points along (dx, dy). */
  void arrowhead(String classes, double x, double y, double dx, double dy) {
    add(
        "<path class=\"%s\" d=\"M0 0l-10 4.5v-9z\" transform=\"translate(%s %s) rotate(%s)\"/>",
        classes, x, y, Math.toDegrees(StrictMath.atan2(dy, dx)));
  }

  /** Adds the title, the facts of the puzzle and the result, and returns the y below them. */
  int heading(Puzzle puzzle, String result, int width) {
    StringJoiner facts = new StringJoiner(" ");
    PuzzleSummary.of(puzzle)
        .forEach((label, fact) -> facts.add(label + ": " + fact + (fact.endsWith(".") ? "" : ".")));
    int y = paragraph(PuzzleSummary.heading(puzzle), MARGIN, width, 20, true);
    y = paragraph(facts.toString(), y + 2, width, 13, false);
    return paragraph(result, y + 2, width, 13, true);
  }

  /** Adds text that is wrapped to the picture's width, and returns the y below it. */
  private int paragraph(String text, int top, int width, int size, boolean bold) {
    double emsInLine = (width - 2 * MARGIN) / (bold ? 1.12 : 1) / size - 1;
    int y = top;
    int start = 0;
    while (start < text.length()) {
      int end = lineEnd(text, start, emsInLine);
      y += size * 7 / 5;
      text(bold ? "bold" : "", MARGIN, y - size * 0.35, size, text.substring(start, end).strip());
      start = end;
    }
    return y;
  }

  /** A line ends after its last space, or between two letters if it has no space. */
  private static int lineEnd(String text, int start, double emsInLine) {
    int end = start;
    double used = 0;
    while (end < text.length() && used < emsInLine) {
      int next = Names.letterEnd(text, end);
      used += ems(text.substring(end, next));
      end = next;
    }
    int space = text.lastIndexOf(' ', end);
    return end < text.length() && space > start ? space + 1 : end;
  }

  void print(Puzzle puzzle, int width, int height, PrintWriter out) {
    String description = requireNonNullElse(puzzle.story().description(), "");
    String start = Resources.text("/solve/render/picture/start.svg.txt");
    out.print(fill(start, width, height, puzzle.story().heading(), description));
    out.append(body).print("</svg>\n");
  }
}
