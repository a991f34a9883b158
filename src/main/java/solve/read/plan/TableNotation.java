package solve.read.plan;

import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;

/** The text that {@code solve} prints. Only the first column counts; the banks follow from it. */
final class TableNotation {
  private TableNotation() {}

  /** Returns null if the text is not such a table. */
  static @Nullable Attempt read(Span all, Steps steps) {
    // The first line is the title, which may look like anything.
    Span body = all.after(all.firstLine()).skipBlanks();
    boolean whole = body.startsWith("Boat: ");
    Span rest = whole ? body : all;
    while (whole && !rest.isEmpty() && !isHeading(rest)) {
      if (rest.startsWith("No solution")) {
        return Attempt.IMPOSSIBLE;
      }
      rest = rest.after(rest.firstLine()).skipBlanks();
    }
    if (!isHeading(rest)) {
      return null;
    }
    LoadNotation loads = new LoadNotation(steps);
    boolean ended = false;
    for (rest = rest.after(rest.firstLine()).skipBlanks();
        !rest.isEmpty();
        rest = rest.after(rest.firstLine()).skipBlanks()) {
      Span cell = rest.firstLine().until("|").trimmed();
      if (ended) {
        throw cell.error(
            cell.quoted() + " follows the end of the plan", "check one plan at a time");
      }
      ended = cell.startsWith("Solved in ");
      if (!ended && !cell.startsWith("---") && !cell.is("start")) {
        loads.crossing(cell);
      }
    }
    return steps.attempt();
  }

  private static boolean isHeading(Span text) {
    return text.startsWith("crossing ")
        && text.from("crossing".length()).skipBlanks().startsWith("|");
  }
}
