package solve.read.plan;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.token.Span;
import solve.read.source.InputException;
import solve.read.source.Location;
import solve.read.source.Source;

/** The text that {@code solve} prints. Only the first column counts; the banks follow from it. */
final class PrintedTable {
  /** In lines, on a narrow terminal. */
  private static final int LONGEST_TITLE = 4;

  private PrintedTable() {}

  /** Returns null if the text is not such a table. */
  static @Nullable Attempt read(Span all, Function<Span, Attempt> loads) {
    // The title comes first, and may look like anything.
    Span facts = all.nextLine();
    for (int line = 1; line < LONGEST_TITLE && !facts.startsWith("Boat: "); line++) {
      facts = facts.nextLine();
    }
    boolean whole = facts.startsWith("Boat: ");
    Span rest = whole ? facts : all;
    while (whole && !rest.isEmpty() && !isHeading(rest)) {
      if (rest.startsWith("No solution")) {
        return Attempt.IMPOSSIBLE;
      }
      rest = rest.nextLine();
    }
    if (!isHeading(rest)) {
      return null;
    }
    try {
      return loads.apply(firstColumn(rest.nextLine()));
    } catch (InputException e) {
      Location location = e.location();
      if (location == null) {
        throw e;
      }
      throw all.source().at(location.offset()).error(e.problem(), e.advice());
    }
  }

  private static boolean isHeading(Span text) {
    return text.startsWith("crossing ")
        && text.from("crossing".length()).skipBlanks().startsWith("|");
  }

  /** A copy of the text with all else blanked out, in which each crossing keeps its offset. */
  private static Span firstColumn(Span rows) {
    StringBuilder copy = new StringBuilder();
    for (Span rest = rows; !rest.isEmpty(); rest = rest.nextLine()) {
      Span cell = rest.firstLine().until("|").trimmed();
      if (cell.startsWith("Solved in ")) {
        requireEnd(rest);
        break;
      }
      if (!cell.startsWith("---") && !cell.is("start") && !cell.isEmpty()) {
        copy.append(" ".repeat(cell.start() - copy.length() - 1)).append('\n').append(cell.text());
      }
    }
    return Span.of(Source.file(rows.source().name(), copy.toString()));
  }

  /** The total is a sentence or two, which may wrap. */
  private static void requireEnd(Span total) {
    Span line = total;
    while (!line.isEmpty()
        && (!line.firstLine().trimmed().tail(1).is(".") || line.nextLine().startsWith("The "))) {
      line = line.nextLine();
    }
    Span more = line.nextLine().firstLine().until("|").trimmed();
    if (!more.isEmpty()) {
      throw more.error(more.quoted() + " follows the end of the plan", "check one plan at a time");
    }
  }
}
