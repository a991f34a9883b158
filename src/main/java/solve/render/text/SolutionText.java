package solve.render.text;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.referee.Trace;

/**
 * A solution for people: a row for each crossing, with who is where after it. The rows are made on
 * demand, so a plan of a million crossings is never held as text.
 */
public final class SolutionText implements Iterable<List<String>> {
  private final Puzzle puzzle;
  private final Trace trace;
  private final Ansi ansi;
  private final PartyNames names;

  private SolutionText(Outcome.Solved solved, Ansi ansi) {
    this.puzzle = solved.puzzle();
    this.trace = solved.trace();
    this.ansi = ansi;
    this.names = new PartyNames(puzzle.cast());
  }

  /**
   * Prints the puzzle's summary, the table and the total.
   *
   * @param inListing whether blank lines are reserved for separating one solution from the next
   * @param least the limit of the boat that was asked to be as small as possible, if any
   */
  public static void print(
      Outcome.Solved solved, boolean inListing, Question.@Nullable BoatLimit least, Report report) {
    PuzzleSummary.print(solved.puzzle(), report);
    if (!inListing) {
      report.blankLine();
    }
    report.table(table(solved, report.ansi()));
    if (!inListing) {
      report.blankLine();
    }
    report.paragraph(
        report.ansi().good(PuzzleSummary.total(solved) + smallestBoat(solved.puzzle(), least)));
  }

  private static String smallestBoat(Puzzle puzzle, Question.@Nullable BoatLimit least) {
    if (least == null) {
      return "";
    }
    String value = boatLimit(puzzle, least).number();
    return least == Question.BoatLimit.CAPACITY
        ? " The least capacity that works is " + value + "."
        : " The fewest seats that work are " + value + ".";
  }

  /** The boat's capacity or its seats, under that name. */
  public static Amount boatLimit(Puzzle puzzle, Question.BoatLimit limit) {
    return limit == Question.BoatLimit.CAPACITY
        ? new Amount("capacity", requireNonNullElse(puzzle.boat().capacity(), BigDecimal.ZERO))
        : new Amount("seats", requireNonNullElse(puzzle.boat().seats(), BigDecimal.ZERO));
  }

  /** Only the places are wrapped, so that {@code check} finds each crossing on one line. */
  private static Table table(Outcome.Solved solved, Ansi ansi) {
    SolutionText rows = new SolutionText(solved, ansi);
    List<String> headings = new ArrayList<>(List.of("", "crossing"));
    for (Amount amount : rows.amounts(0)) {
      headings.add(amount.name());
    }
    int firstPlace = headings.size();
    headings.addAll(rows.puzzle.river().labels());
    Table table = new Table(headings).ruled().alignRight(1).wrapFrom(firstPlace).withRows(rows);
    boolean hasCommas = rows.names.of(rows.puzzle.everyone()).contains(",");
    return hasCommas ? table.wrapOnlyAfterCommas() : table;
  }

  /** A crossing as the table shows it, and as a plan may be written. */
  public static String crossing(Puzzle puzzle, PartyNames names, Crossing crossing) {
    River river = puzzle.river();
    String way = crossing.to() > crossing.from() ? "->" : "<-";
    if (river.size() > 2) {
      way = river.routeLabel(crossing.from(), crossing.to()) + ":";
    }
    return crossing.load().size() == 0 ? way : way + " " + names.of(crossing.load());
  }

  private List<Amount> amounts(int step) {
    return Amount.of(puzzle, trace.score(step), trace.counters(step));
  }

  @Override
  public Iterator<List<String>> iterator() {
    List<PlaceNames> places = new ArrayList<>();
    for (Party party : puzzle.start().places()) {
      places.add(new PlaceNames(names, puzzle.cast().size(), party));
    }
    return new Iterator<>() {
      private int step;

      @Override
      public boolean hasNext() {
        return step <= trace.size();
      }

      @Override
      public List<String> next() {
        return row(step++, places);
      }
    };
  }

  /** Makes a step's crossing between the places, and returns its row. */
  private List<String> row(int step, List<PlaceNames> places) {
    List<String> cells = new ArrayList<>();
    if (step == 0) {
      cells.add("");
      cells.add(ansi.faint("start"));
    } else {
      Crossing crossing = trace.crossing(step);
      places.get(crossing.from()).change(crossing.load(), -1);
      places.get(crossing.to()).change(crossing.load(), 1);
      String text = crossing(puzzle, names, crossing);
      cells.add(ansi.faint(step + "."));
      cells.add(crossing.to() > crossing.from() ? ansi.outward(text) : ansi.back(text));
    }
    for (Amount amount : amounts(step)) {
      cells.add(amount.number());
    }
    for (PlaceNames place : places) {
      cells.add(place.text());
    }
    return cells;
  }
}
