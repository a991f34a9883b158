package solve.render.text;

import java.io.PrintWriter;

/**
 * Writes headings, paragraphs and tables for people, as plain text or as Markdown, so that one
 * renderer serves both. Callers pass text unescaped, and may colour it with {@link #ansi}.
 */
public final class Report {
  private final boolean markdown;
  private final Ansi ansi;
  private final PrintWriter out;
  private boolean started;

  private Report(boolean markdown, Ansi ansi, PrintWriter out) {
    this.markdown = markdown;
    this.ansi = ansi;
    this.out = out;
  }

  public static Report text(Ansi ansi, PrintWriter out) {
    return new Report(false, ansi, out);
  }

  public static Report markdown(PrintWriter out) {
    return new Report(true, Ansi.PLAIN, out);
  }

  public boolean isMarkdown() {
    return markdown;
  }

  /** The colours to use, which in Markdown change nothing. */
  public Ansi ansi() {
    return ansi;
  }

  /** Writes a heading. The title of the whole report has level 1. */
  public void heading(int level, String text) {
    block(
        markdown
            ? "#".repeat(level) + " " + Markdown.escape(text)
            : ansi.strong(ansi.fit(text, 0)));
  }

  /** Writes a paragraph. In plain text it is one line, which is wrapped on a terminal. */
  public void paragraph(String text) {
    block(markdown ? Markdown.paragraph(text) : ansi.fit(text, 0));
  }

  /** Writes an item of a numbered list. */
  public void item(int number, String text) {
    String label = number + ". ";
    block(label + (markdown ? Markdown.paragraph(text) : ansi.fit(text, label.length())));
  }

  public void table(Table table) {
    if (markdown) {
      separate();
      table.printMarkdown(out);
    } else {
      table.printText(ansi, out);
    }
  }

  /** Leaves a blank line in plain text. Markdown has one between any two blocks already. */
  public void blankLine() {
    out.print(markdown ? "" : "\n");
  }

  public void flush() {
    out.flush();
  }

  private void separate() {
    out.print(markdown && started ? "\n" : "");
    started = true;
  }

  private void block(String line) {
    separate();
    out.print(line + "\n");
  }
}
