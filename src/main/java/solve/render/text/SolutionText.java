package solve.render.text;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.referee.Trace;
import solve.solver.Outcome;

/** A solution for people: a line for each crossing, with who is where after it. */
public final class SolutionText {
  private final Puzzle puzzle;
  private final Trace trace;
  private final Ansi ansi;
  private final PrintWriter out;
  private final PartyNames partyNames;
  private final List<String> headings = new ArrayList<>(List.of("crossing"));
  private final int[] widths;
  private final int numberWidth;

  private SolutionText(Outcome.Solved solved, Ansi ansi, PrintWriter out) {
    this.puzzle = solved.puzzle();
    this.trace = solved.trace();
    this.ansi = ansi;
    this.out = out;
    this.partyNames = new PartyNames(puzzle.cast());
    if (puzzle.scoring().timed()) {
      headings.add("time");
    }
    headings.addAll(puzzle.river().places());
    this.widths = new int[headings.size()];
    this.numberWidth = Integer.toString(trace.size()).length() + 2;
  }

  /**
   * Prints the facts, the table and the total.
   *
   * @param inListing whether blank lines must be kept for between the solutions
   * @param smallestBoat whether the capacity was found as the least that works
   */
  public static void print(
      Outcome.Solved solved, boolean inListing, boolean smallestBoat, Ansi ansi, PrintWriter out) {
    String gap = inListing ? "" : "\n";
    PuzzleSummary.print(solved.puzzle(), ansi, out);
    out.print(gap);
    new SolutionText(solved, ansi, out).table();
    BigDecimal capacity = solved.puzzle().boat().capacity();
    String least =
        smallestBoat && capacity != null
            ? " The least capacity that works is " + Decimals.text(capacity) + "."
            : "";
    out.print(gap + ansi.good(PuzzleSummary.total(solved) + least) + "\n");
  }

  /** A crossing as the table shows it, and as a plan may be written. */
  public static String crossing(Puzzle puzzle, PartyNames partyNames, Crossing crossing) {
    River river = puzzle.river();
    String way =
        river.size() > 2
            ? river.route(crossing.from(), crossing.to()) + ":"
            : crossing.to() > crossing.from() ? "->" : "<-";
    return way + " " + partyNames.of(crossing.load());
  }

  /** The rows are made twice, to measure and to print, so a long plan is never held as text. */
  private void table() {
    measure(headings);
    forEachRow((cells, step) -> measure(cells));
    printRow("", headings, widths.length, ansi::strong);
    StringJoiner rule = new StringJoiner("-+-");
    for (int width : widths) {
      rule.add("-".repeat(width));
    }
    out.print(" ".repeat(numberWidth) + ansi.faint(rule.toString()) + "\n");
    forEachRow(
        (cells, step) -> {
          Crossing crossing = step == 0 ? null : trace.crossing(step);
          printRow(
              step == 0 ? "" : step + ". ",
              cells,
              1,
              crossing == null
                  ? ansi::faint
                  : crossing.to() > crossing.from() ? ansi::outward : ansi::back);
        });
  }

  private void measure(List<String> cells) {
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(widths[column], Columns.width(cells.get(column)));
    }
  }

  private void forEachRow(ObjIntConsumer<List<String>> action) {
    List<PlaceNames> places = new ArrayList<>();
    for (Party party : puzzle.start().places()) {
      places.add(new PlaceNames(partyNames, puzzle.cast().size(), party));
    }

    for (int step = 0; step <= trace.size(); step++) {
      List<String> cells = new ArrayList<>();
      if (step == 0) {
        cells.add("start");
      } else {
        Crossing crossing = trace.crossing(step);
        places.get(crossing.from()).change(crossing.load(), -1);
        places.get(crossing.to()).change(crossing.load(), 1);

        cells.add(crossing(puzzle, partyNames, crossing));
      }
      if (puzzle.scoring().timed()) {
        cells.add(Decimals.text(trace.score(step).time()));
      }
      for (PlaceNames place : places) {
        cells.add(place.names());
      }
      action.accept(cells, step);
    }
  }

  private void printRow(
      String number, List<String> cells, int painted, UnaryOperator<String> paint) {
    StringBuilder line =
        new StringBuilder(Columns.fill(number, numberWidth)).append(ansi.faint(number));
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      boolean last = column == widths.length - 1;
      line.append(column == 0 ? "" : " " + ansi.faint("|") + (last && cell.isEmpty() ? "" : " "));
      line.append(column < painted ? paint.apply(cell) : cell)
          .append(last ? "\n" : Columns.fill(cell, widths[column]));
    }
    out.append(line);
  }
}
