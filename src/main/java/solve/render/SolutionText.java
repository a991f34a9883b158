package solve.render;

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
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Roll;
import solve.solver.Outcome;

/** A solution for people: a line for each crossing, with who is where after it. */
public final class SolutionText {
  private final Puzzle puzzle;
  private final Plan plan;
  private final Ink ink;
  private final PrintWriter out;
  private final Roll roll;
  private final List<String> headings = new ArrayList<>(List.of("crossing"));
  private final int[] widths;
  private final int numberWidth;

  private SolutionText(Outcome.Solved solved, Ink ink, PrintWriter out) {
    this.puzzle = solved.puzzle();
    this.plan = solved.plan();
    this.ink = ink;
    this.out = out;
    this.roll = new Roll(puzzle.cast());
    if (puzzle.timing().timed()) {
      headings.add("time");
    }
    headings.addAll(puzzle.river().places());
    this.widths = new int[headings.size()];
    this.numberWidth = Integer.toString(plan.size()).length() + 2;
  }

  /**
   * Prints the facts, the table and the total.
   *
   * @param inListing whether blank lines must be kept for between the solutions
   * @param smallestBoat whether the capacity was found as the least that works
   */
  public static void print(
      Outcome.Solved solved, boolean inListing, boolean smallestBoat, Ink ink, PrintWriter out) {
    String gap = inListing ? "" : "\n";
    Facts.print(solved.puzzle(), ink, out);
    out.print(gap);
    new SolutionText(solved, ink, out).table();
    BigDecimal capacity = solved.puzzle().boat().capacity();
    String least =
        smallestBoat && capacity != null
            ? " The least capacity that works is " + Decimals.text(capacity) + "."
            : "";
    out.print(gap + ink.good(Facts.total(solved) + least) + "\n");
  }

  /** A crossing as the table shows it, and as a plan may be written. */
  public static String crossing(Puzzle puzzle, Roll roll, Crossing crossing) {
    River river = puzzle.river();
    String way =
        river.size() > 2
            ? river.route(crossing.from(), crossing.to()) + ":"
            : crossing.to() > crossing.from() ? "->" : "<-";
    return way + " " + roll.of(crossing.load());
  }

  /** The rows are made twice, to measure and to print, so a long plan is never held as text. */
  private void table() {
    measure(headings);
    forEachRow((cells, step) -> measure(cells));
    printRow("", headings, widths.length, ink::strong);
    StringJoiner rule = new StringJoiner("-+-");
    for (int width : widths) {
      rule.add("-".repeat(width));
    }
    out.print(" ".repeat(numberWidth) + ink.faint(rule.toString()) + "\n");
    forEachRow(
        (cells, step) -> {
          Crossing crossing = step == 0 ? null : plan.crossings().get(step - 1);
          printRow(
              step == 0 ? "" : step + ". ",
              cells,
              1,
              crossing == null
                  ? ink::faint
                  : crossing.to() > crossing.from() ? ink::outward : ink::back);
        });
  }

  private void measure(List<String> cells) {
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(widths[column], Columns.width(cells.get(column)));
    }
  }

  private void forEachRow(ObjIntConsumer<List<String>> action) {
    List<Roster> places = new ArrayList<>();
    for (Party party : puzzle.start().places()) {
      places.add(new Roster(roll, puzzle.cast().size(), party));
    }
    BigDecimal time = BigDecimal.ZERO;
    for (int step = 0; step <= plan.size(); step++) {
      List<String> cells = new ArrayList<>();
      if (step == 0) {
        cells.add("start");
      } else {
        Crossing crossing = plan.crossings().get(step - 1);
        places.get(crossing.from()).change(crossing.load(), -1);
        places.get(crossing.to()).change(crossing.load(), 1);
        time = time.add(puzzle.timeOf(crossing.load()));
        cells.add(crossing(puzzle, roll, crossing));
      }
      if (puzzle.timing().timed()) {
        cells.add(Decimals.text(time));
      }
      for (Roster place : places) {
        cells.add(place.names());
      }
      action.accept(cells, step);
    }
  }

  private void printRow(
      String number, List<String> cells, int painted, UnaryOperator<String> paint) {
    StringBuilder line =
        new StringBuilder(Columns.fill(number, numberWidth)).append(ink.faint(number));
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      boolean last = column == widths.length - 1;
      line.append(column == 0 ? "" : " " + ink.faint("|") + (last && cell.isEmpty() ? "" : " "));
      line.append(column < painted ? paint.apply(cell) : cell)
          .append(last ? "\n" : Columns.fill(cell, widths[column]));
    }
    out.append(line);
  }
}
