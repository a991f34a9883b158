package solve.cli.console;

import org.jspecify.annotations.Nullable;
import solve.answer.UnsuitableSearch;
import solve.budget.Overflow;
import solve.puzzle.Undefined;
import solve.read.source.InputException;
import solve.read.source.Location;
import solve.render.text.Ansi;
import solve.render.text.Columns;

/** Lays an error out as a compiler would: the place, the cause, the line with a caret, and help. */
public final class ErrorReport {
  private static final int MAX_CONTEXT = 70;
  private static final int MAX_SENTENCE = 500;

  /** The error to show for a failure. A failure that the input did not cause is rethrown. */
  public static InputException causeOf(RuntimeException failure) {
    RuntimeException cause = failure instanceof Undefined undefined ? undefined.located() : failure;
    if (cause instanceof InputException error) {
      return error;
    }
    String problem = String.valueOf(cause.getMessage());
    if (cause instanceof Overflow) {
      return new InputException(problem, "use smaller numbers, or fewer decimals");
    }
    if (cause instanceof UnsuitableSearch) {
      return new InputException(
          problem, "leave --search out, and solve will choose a search that can answer");
    }
    throw cause;
  }

  static String of(InputException error, Ansi ansi) {
    Location location = error.location();
    StringBuilder report = new StringBuilder(ansi.strong(Columns.oneLine(place(location)) + ":"));
    report.append(' ').append(ansi.bad("error:")).append(' ');
    report.append(Columns.clipped(error.problem(), MAX_SENTENCE)).append('\n');
    if (location != null && !location.source().text().isEmpty()) {
      String margin = location.source().isFlag() ? "  " : "  " + location.line() + " ";
      String before =
          (location.source().isFlag() ? Columns.oneLine(location.toString()) + " " : "")
              + tail(location.before());
      report.append(ansi.faint(margin + "| ")).append(before);
      report.append(Columns.clipped(location.after(), MAX_CONTEXT)).append('\n');
      report.append(ansi.faint(" ".repeat(margin.length()) + "| "));
      report.append(" ".repeat(Columns.width(before))).append(ansi.bad("^")).append('\n');
    }
    String note = location == null ? null : location.lookalike();
    if (note != null) {
      report.append(ansi.strong("note:")).append(' ').append(Columns.oneLine(note)).append('\n');
    }
    if (!error.advice().isEmpty()) {
      String advice = Columns.clipped(error.advice(), MAX_SENTENCE);
      report.append(ansi.strong("help:")).append(' ').append(advice).append('\n');
    }
    return report.toString();
  }

  /** The error on one line, for a verdict in a batch. */
  public static String sentence(InputException error) {
    return (error.location() == null ? "" : error.location() + ": ")
        + Columns.clipped(error.problem(), MAX_SENTENCE)
        + (error.advice().isEmpty() ? "" : "; " + Columns.clipped(error.advice(), MAX_SENTENCE));
  }

  private static String place(@Nullable Location location) {
    if (location == null) {
      return "solve";
    }
    return location.source().isFlag() ? "solve: " + location : location.toString();
  }

  private static String tail(String text) {
    return Columns.oneLine(
        text.length() > MAX_CONTEXT ? "..." + text.substring(text.length() - MAX_CONTEXT) : text);
  }
}
