package solve.render.text;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * Rows of text, written as aligned columns, as Markdown or as CSV.
 *
 * <p>Each print method writes the rows that were added since the last call, so a slow command can
 * show its rows as they come. For aligned text, a cell may have the colours of {@link Ansi}.
 */
public final class Table {
  /** The characters with which a spreadsheet's formula begins, and their full-width forms. */
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private final List<String> headings;
  private final List<List<String>> added = new ArrayList<>();
  private Iterable<List<String>> rows = added;
  private int[] widths = {};
  private int[] widthsOfHeadings = {};
  private boolean headingsPrinted;

  private String indent = "";
  private String gap = "  ";
  private boolean ruled;
  private int rightAligned;
  private int firstWrapped = Integer.MAX_VALUE;
  private String wrapAfter = "";

  /** A table may have no headings. Markdown then shows its rows as a list. */
  public Table(String... headings) {
    this(List.of(headings));
  }

  public Table(List<String> headings) {
    this.headings = headings;
  }

  public Table indent(int spaces) {
    indent = " ".repeat(spaces);
    return this;
  }

  /** Sets the number of spaces between columns, which is 2 by default. */
  public Table gap(int spaces) {
    gap = " ".repeat(spaces);
    return this;
  }

  /**
   * Draws lines between the columns and under the headings. A first column with an empty heading
   * holds the rows' numbers, and stays outside the lines.
   */
  public Table ruled() {
    ruled = true;
    return this;
  }

  /** Aligns this many columns to the right, starting with the first. */
  public Table alignRight(int columns) {
    rightAligned = columns;
    return this;
  }

  /** On a narrow terminal, breaks the cells of this column and of all later ones at spaces. */
  public Table wrapFrom(int column) {
    firstWrapped = column;
    return this;
  }

  /** Breaks a cell only after a comma, so that a name such as "Ms Lee" stays on one line. */
  public Table wrapOnlyAfterCommas() {
    wrapAfter = ",";
    return this;
  }

  /** Makes the first columns wide enough for cells that are still to come. */
  public Table makeRoomFor(List<String> cells) {
    measure(cells);
    return this;
  }

  public Table add(String... cells) {
    return add(List.of(cells));
  }

  public Table add(List<String> cells) {
    added.add(cells);
    return this;
  }

  /** Takes rows that are too many to hold. They are read twice: to measure, and then to print. */
  public Table withRows(Iterable<List<String>> generated) {
    rows = generated;
    return this;
  }

  /** Prints aligned text. If later rows need wider columns, the headings are printed again. */
  public void printText(Ansi ansi, PrintWriter out) {
    measure(headings);
    rows.forEach(this::measure);
    if (ansi.isTerminal() && firstWrapped < widths.length) {
      narrow(ansi);
    }
    int[] needed = Arrays.copyOf(widths, headings.size());
    if (!Arrays.equals(needed, widthsOfHeadings)) {
      widthsOfHeadings = needed;
      out.print(headingsPrinted ? "\n" : "");
      printHeadings(ansi, out);
    }
    for (List<String> row : rows) {
      if (ansi.isTerminal()) {
        printWrapped(row, ansi, out);
      } else {
        printLine(row, ansi, out);
      }
    }
    added.clear();
  }

  private void measure(List<String> cells) {
    if (cells.size() > widths.length) {
      widths = Arrays.copyOf(widths, cells.size());
    }
    for (int column = 0; column < cells.size(); column++) {
      widths[column] = Math.max(widths[column], Columns.width(cells.get(column)));
    }
  }

  /** Takes room from the widest wrapped column until the table fits, or none can be narrower. */
  private void narrow(Ansi ansi) {
    int[] minimum = minimumWidths();
    long excess = -(long) ansi.columns();
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(minimum[column], Math.min(widths[column], ansi.columns()));
      excess += Columns.width(before(column, ansi)) + widths[column];
    }
    for (; excess > 0; excess--) {
      int widest = -1;
      for (int column = firstWrapped; column < widths.length; column++) {
        if (widths[column] > minimum[column] && (widest < 0 || widths[column] > widths[widest])) {
          widest = column;
        }
      }
      if (widest < 0) {
        return;
      }
      widths[widest]--;
    }
  }

  /** A wrapped column needs room for its heading, and for the widest word of any cell. */
  private int[] minimumWidths() {
    int[] minimum = widths.clone();
    for (int column = firstWrapped; column < widths.length; column++) {
      minimum[column] = headings.isEmpty() ? 0 : Columns.width(headings.get(column));
    }
    for (List<String> row : rows) {
      for (int column = firstWrapped; column < row.size(); column++) {
        for (String word : words(row.get(column))) {
          minimum[column] = Math.max(minimum[column], Columns.width(word));
        }
      }
    }
    return minimum;
  }

  /** The parts of a cell that must each stay on one line. */
  private List<String> words(String cell) {
    return List.of(cell.replace(wrapAfter + " ", wrapAfter + "\n").split("\n", -1));
  }

  private void printHeadings(Ansi ansi, PrintWriter out) {
    List<String> painted = new ArrayList<>();
    for (String heading : headings) {
      painted.add(ansi.strong(heading));
    }
    printLine(painted, ansi, out);
    if (ruled) {
      StringJoiner rule = new StringJoiner("-+-");
      for (int column = hasMargin() ? 1 : 0; column < widths.length; column++) {
        rule.add("-".repeat(widths[column]));
      }
      String margin = hasMargin() ? " ".repeat(widths[0] + 1) : "";
      out.print(indent + margin + ansi.faint(rule.toString()) + "\n");
    }
    headingsPrinted = true;
  }

  private boolean hasMargin() {
    return !headings.isEmpty() && headings.get(0).isEmpty();
  }

  private void printWrapped(List<String> row, Ansi ansi, PrintWriter out) {
    List<List<String>> cells = new ArrayList<>();
    int height = 1;
    for (int column = 0; column < row.size(); column++) {
      String cell = row.get(column);
      cells.add(
          column < firstWrapped ? List.of(cell) : Columns.pack(words(cell), " ", widths[column]));
      height = Math.max(height, cells.get(column).size());
    }
    for (int line = 0; line < height; line++) {
      int at = line;
      printLine(
          cells.stream().map(cell -> at < cell.size() ? cell.get(at) : "").toList(), ansi, out);
    }
  }

  private void printLine(List<String> cells, Ansi ansi, PrintWriter out) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < cells.size(); column++) {
      line.append(before(column, ansi)).append(padded(cells.get(column), column));
    }
    out.print(line.toString().stripTrailing() + "\n");
  }

  /** What stands to the left of a column. */
  private String before(int column, Ansi ansi) {
    if (column == 0) {
      return indent;
    }
    if (!ruled) {
      return gap;
    }
    return column == 1 && hasMargin() ? " " : " " + ansi.faint("|") + " ";
  }

  private String padded(String cell, int column) {
    String spaces = Columns.fill(cell, widths[column]);
    return column < rightAligned ? spaces + cell : cell + spaces;
  }

  /** Prints a pipe table, or a list if there are no headings. Every cell is escaped. */
  public void printMarkdown(PrintWriter out) {
    if (headings.isEmpty()) {
      rows.forEach(row -> out.print("- " + Markdown.paragraph(String.join(" ", row)) + "\n"));
    } else {
      if (!headingsPrinted) {
        printMarkdownHeadings(out);
      }
      rows.forEach(row -> printMarkdownLine(escaped(row), out));
    }
    added.clear();
  }

  /** The dashes are as wide as their columns, since pandoc divides a page in that proportion. */
  private void printMarkdownHeadings(PrintWriter out) {
    measure(escaped(headings));
    rows.forEach(row -> measure(escaped(row)));
    List<String> rule = new ArrayList<>();
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(widths[column], "---".length());
      rule.add("-".repeat(widths[column] - 1) + (column < rightAligned ? ":" : "-"));
    }
    printMarkdownLine(escaped(headings), out);
    printMarkdownLine(rule, out);
    headingsPrinted = true;
  }

  private static List<String> escaped(List<String> cells) {
    return cells.stream().map(Markdown::escape).toList();
  }

  private void printMarkdownLine(List<String> cells, PrintWriter out) {
    StringJoiner line = new StringJoiner(" | ", "| ", " |\n");
    for (int column = 0; column < cells.size(); column++) {
      line.add(padded(cells.get(column), column));
    }
    out.print(line);
  }

  /** Prints CSV, with a {@code '} before any cell that a spreadsheet would run as a formula. */
  public void printCsv(PrintWriter out) {
    if (!headingsPrinted) {
      printCsvLine(headings, out);
      headingsPrinted = true;
    }
    rows.forEach(row -> printCsvLine(row, out));
    added.clear();
  }

  private static void printCsvLine(List<String> cells, PrintWriter out) {
    StringJoiner line = new StringJoiner(",", "", "\n");
    for (String cell : cells) {
      String text = isFormula(cell) ? "'" + cell : cell;
      boolean needsQuotes = text.chars().anyMatch(each -> ",\";\t\r\n".indexOf(each) >= 0);
      line.add(needsQuotes ? '"' + text.replace("\"", "\"\"") + '"' : text);
    }
    out.print(line);
  }

  private static boolean isFormula(String cell) {
    if (cell.isEmpty()) {
      return false;
    }
    // Some spreadsheets drop white space at the start, and then run what follows it.
    char first = cell.charAt(0);
    return Character.isWhitespace(first)
        || (FORMULA_STARTS.indexOf(first) >= 0 && !cell.matches("-\\d+(\\.\\d+)?"));
  }
}
