package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.referee.Trace;

/**
 * A solution for people: a row for each crossing, with who is where after it. On a terminal that is
 * too narrow, the names at a place run on in further lines. A crossing is never broken, so that the
 * plan reader finds each one whole.
 */
public final class SolutionText {
  private static final int SEPARATOR_WIDTH = " | ".length();

  private final Puzzle puzzle;
  private final Trace trace;
  private final Ansi ansi;
  private final PrintWriter out;
  private final PartyNames partyNames;
  private final List<String> headings = new ArrayList<>(List.of("crossing"));
  private final int firstPlace;
  private final int[] widths;

  /** The widest name in each column, below which it cannot be narrowed. */
  private final int[] leastWidths;

  private final int numberWidth;
  private final String betweenNames;

  private SolutionText(Outcome.Solved solved, Ansi ansi, PrintWriter out) {
    this.puzzle = solved.puzzle();
    this.trace = solved.trace();
    this.ansi = ansi;
    this.out = out;
    this.partyNames = new PartyNames(puzzle.cast());
    if (puzzle.scoring().timed()) {
      headings.add("time");
    }
    if (puzzle.scoring().cost() != null) {
      headings.add("cost");
    }
    puzzle.counters().forEach(counter -> headings.add(counter.name()));
    this.betweenNames =
        ansi.isTerminal() && partyNames.of(puzzle.everyone()).contains(",") ? "(?<=,) " : " ";
    this.firstPlace = headings.size();
    headings.addAll(puzzle.river().labels());
    this.widths = new int[headings.size()];
    this.leastWidths = new int[headings.size()];
    this.numberWidth = Integer.toString(trace.size()).length() + 2;
  }

  /**
   * Prints the facts, the table and the total.
   *
   * @param inListing whether blank lines must be kept for between the solutions
   * @param least the limit of the boat that was found as the least that works, if any
   */
  public static void print(
      Outcome.Solved solved,
      boolean inListing,
      Question.@Nullable BoatLimit least,
      Ansi ansi,
      PrintWriter out) {
    String gap = inListing ? "" : "\n";
    PuzzleSummary.print(solved.puzzle(), ansi, out);
    out.print(gap);
    new SolutionText(solved, ansi, out).table();
    String total = PuzzleSummary.total(solved);
    if (least != null) {
      String value = Decimals.text(requireNonNull(BoatSize.of(solved.puzzle(), least)));
      total +=
          switch (least) {
            case CAPACITY -> " The least capacity that works is " + value + ".";
            case SEATS -> " The fewest seats that work are " + value + ".";
          };
    }
    out.print(gap + ansi.good(ansi.fit(total, 0)) + "\n");
  }

  /** A crossing as the table shows it, and as a plan may be written. */
  public static String crossing(Puzzle puzzle, PartyNames partyNames, Crossing crossing) {
    River river = puzzle.river();
    String way = crossing.to() > crossing.from() ? "->" : "<-";
    if (river.size() > 2) {
      way = river.routeLabel(crossing.from(), crossing.to()) + ":";
    }
    return crossing.load().size() == 0 ? way : way + " " + partyNames.of(crossing.load());
  }

  /** The rows are made twice, to measure and to print, so a long plan is never held as text. */
  private void table() {
    measure(headings);
    forEachRow((cells, step) -> measure(cells));
    if (ansi.isTerminal()) {
      narrow();
    }
    printLine("", headings, widths.length, ansi::strong);
    StringJoiner rule = new StringJoiner("-+-");
    for (int width : widths) {
      rule.add("-".repeat(width));
    }
    out.print(" ".repeat(numberWidth) + ansi.faint(rule.toString()) + "\n");
    forEachRow(this::printRow);
  }

  private void measure(List<String> cells) {
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(widths[column], Columns.width(cells.get(column)));
      if (ansi.isTerminal() && column >= firstPlace) {
        for (String name : names(cells.get(column))) {
          leastWidths[column] = Math.max(leastWidths[column], Columns.width(name));
        }
      }
    }
  }

  /** Takes room from the widest places until the table fits, or none has any to give. */
  private void narrow() {
    long excess = (long) numberWidth - SEPARATOR_WIDTH - ansi.columns();
    for (int column = 0; column < widths.length; column++) {
      if (column >= firstPlace) {
        leastWidths[column] = Math.max(leastWidths[column], Columns.width(headings.get(column)));
        widths[column] = Math.max(leastWidths[column], Math.min(widths[column], ansi.columns()));
      }
      excess += widths[column] + SEPARATOR_WIDTH;
    }
    for (; excess > 0; excess--) {
      int widest = -1;
      for (int column = firstPlace; column < widths.length; column++) {
        if (widths[column] > leastWidths[column]
            && (widest < 0 || widths[column] > widths[widest])) {
          widest = column;
        }
      }
      if (widest < 0) {
        return;
      }
      widths[widest]--;
    }
  }

  /** The parts of a cell that must stay on one line: "2 sons," and "thief" in "2 sons, thief". */
  private List<String> names(String cell) {
    return List.of(cell.split(betweenNames, -1));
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
      if (puzzle.scoring().cost() != null) {
        cells.add(Decimals.text(trace.score(step).cost()));
      }
      for (long value : trace.counters(step)) {
        cells.add(Long.toString(value));
      }
      for (PlaceNames place : places) {
        cells.add(place.names());
      }
      action.accept(cells, step);
    }
  }

  private void printRow(List<String> cells, int step) {
    String number = step == 0 ? "" : step + ". ";
    if (!ansi.isTerminal()) {
      printLine(number, cells, 0, ansi::faint);
      return;
    }
    List<List<String>> wrapped = new ArrayList<>();
    int height = 1;
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      wrapped.add(
          column < firstPlace ? List.of(cell) : Columns.pack(names(cell), " ", widths[column]));
      height = Math.max(height, wrapped.get(column).size());
    }
    for (int line = 0; line < height; line++) {
      List<String> parts = new ArrayList<>();
      for (List<String> cell : wrapped) {
        parts.add(line < cell.size() ? cell.get(line) : "");
      }
      printLine(line == 0 ? number : "", parts, 1, colour(step));
    }
  }

  private UnaryOperator<String> colour(int step) {
    if (step == 0) {
      return ansi::faint;
    }
    Crossing crossing = trace.crossing(step);
    return crossing.to() > crossing.from() ? ansi::outward : ansi::back;
  }

  private void printLine(
      String number, List<String> cells, int painted, UnaryOperator<String> paint) {
    StringBuilder line =
        new StringBuilder(Columns.fill(number, numberWidth)).append(ansi.faint(number));
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      boolean last = column == widths.length - 1;
      if (column > 0) {
        line.append(' ').append(ansi.faint("|")).append(last && cell.isEmpty() ? "" : " ");
      }
      line.append(column < painted ? paint.apply(cell) : cell)
          .append(last ? "\n" : Columns.fill(cell, widths[column]));
    }
    out.append(line);
  }
}
