package solve.render.picture;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.StringJoiner;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.puzzle.Puzzle;
import solve.render.text.Columns;
import solve.render.text.PuzzleSummary;

/** An SVG drawing under construction. It is written only once its height is known. */
final class Svg {
  static final String INK = "#1f2933";
  static final String MUTED = "#52606d";
  static final String OUTWARD = "#0b5cad";
  static final String BACK = "#b4470b";
  static final int MARGIN = 20;

  private final StringBuilder body = new StringBuilder();

  static String escaped(String text) {
    return Columns.oneLine(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** A coordinate, to a tenth of a unit. */
  static String number(double value) {
    return Decimals.text(BigDecimal.valueOf(Math.round(value * 10), 1));
  }

  /** A generous estimate of a text's width, since the reader's font is unknown. */
  static int width(String text, int size) {
    return (int) Math.ceil(text.codePoints().mapToDouble(Svg::ems).sum() * size);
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

  /** Adds an element. The attributes are names and values in turn. */
  void add(String element, Object... attributes) {
    tag(element, attributes).append("/>\n");
  }

  void circle(double x, double y, double radius, Object... attributes) {
    tag("circle", "cx", x, "cy", y, "r", radius);
    attributes(attributes).append("/>\n");
  }

  void text(String text, double x, double y, int size, Object... attributes) {
    tag("text", "x", x, "y", y, "font-size", size);
    attributes(attributes).append('>').append(escaped(text)).append("</text>\n");
  }

  private StringBuilder tag(String element, Object... attributes) {
    body.append('<').append(element);
    return attributes(attributes);
  }

  private StringBuilder attributes(Object... attributes) {
    for (int i = 0; i < attributes.length; i += 2) {
      String value =
          attributes[i + 1] instanceof Number amount
              ? number(amount.doubleValue())
              : escaped(attributes[i + 1].toString());
      body.append(' ').append(attributes[i]).append("=\"").append(value).append('"');
    }
    return body;
  }

  /** An arrowhead with its tip at a point, heading along (dx, dy). */
  void arrowhead(double x, double y, double dx, double dy, String colour) {
    double length = StrictMath.hypot(dx, dy);
    double alongX = 10 * dx / length;
    double alongY = 10 * dy / length;
    add(
        "path",
        "d",
        "M"
            + point(x, y)
            + "L"
            + point(x - alongX - 0.45 * alongY, y - alongY + 0.45 * alongX)
            + "L"
            + point(x - alongX + 0.45 * alongY, y - alongY - 0.45 * alongX)
            + "z",
        "fill",
        colour);
  }

  static String point(double x, double y) {
    return number(x) + " " + number(y);
  }

  /** Writes the title and the facts from the top margin down, and returns where they end. */
  int heading(Puzzle puzzle, String result, int width) {
    int y = paragraph(PuzzleSummary.heading(puzzle), MARGIN, width, 20, true);
    StringJoiner facts = new StringJoiner(" ");
    PuzzleSummary.of(puzzle).forEach((label, fact) -> facts.add(label + ": " + fact + "."));
    y = paragraph(facts.toString(), y + 2, width, 13, false);
    return paragraph(result, y + 2, width, 13, true);
  }

  /** Writes text below {@code top}, broken to fit the width, and returns where it ends. */
  private int paragraph(String text, int top, int width, int size, boolean bold) {
    int y = top;
    int room = (int) ((width - 2 * MARGIN) / (bold ? 1.12 : 1));
    for (int start = 0; start < text.length(); ) {
      int end = Names.letterEnd(text, start);
      int space = -1;
      for (double used = width(text.substring(start, end), size);
          end < text.length() && used < room - size; ) {
        int next = Names.letterEnd(text, end);
        used += width(text.substring(end, next), 100 * size) / 100.0;
        space = text.charAt(end) == ' ' ? next : space;
        end = next;
      }
      end = end < text.length() && space > 0 ? space : end;
      y += size * 7 / 5;
      text(
          text.substring(start, end).strip(),
          MARGIN,
          y - size * 0.35,
          size,
          "font-weight",
          bold ? "bold" : "normal");
      start = end;
    }
    return y;
  }

  void print(Puzzle puzzle, int width, int height, PrintWriter out) {
    out.print(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\""
            + width
            + "\" height=\""
            + height
            + "\" viewBox=\"0 0 "
            + width
            + " "
            + height
            + "\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" fill=\""
            + INK
            + "\">\n<title>"
            + escaped(puzzle.story().title())
            + "</title>\n");
    String description = puzzle.story().description();
    out.print(description == null ? "" : "<desc>" + escaped(description) + "</desc>\n");
    out.print("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    out.append(body).print("</svg>\n");
  }
}
