package solve.render.text;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question.Least;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.referee.Trace;

/**
 * A solution for people: a row for each crossing, with who is where after it. The rows are made on
 * demand, so a plan of a million crossings is never held as text.
 */
public record SolutionText(Puzzle puzzle, Trace trace, Ansi ansi, PartyNames names)
    implements Iterable<List<String>> {
  /**
   * Prints the puzzle's summary, the table and the total.
   *
   * @param inListing whether blank lines are reserved for separating one solution from the next
   * @param least what was asked to be as small as possible, if any
   */
  public static void print(
      Outcome.Solved solved, boolean inListing, @Nullable Least least, Report report) {
    PuzzleSummary.print(solved.puzzle(), report);
    if (!inListing) {
      report.blankLine();
    }
    report.table(table(solved.puzzle(), solved.trace(), report.ansi()));
    if (!inListing) {
      report.blankLine();
    }
    report.paragraph(
        report.ansi().good(PuzzleSummary.total(solved) + smallest(solved.puzzle(), least)));
  }

  /** Prints what is known at a limit: the best plan, if there is one, and the bound. */
  public static void printBestSoFar(Outcome.GaveUp gaveUp, Report report) {
    Puzzle puzzle = gaveUp.puzzle();
    Trace best = gaveUp.best();
    if (best == null && gaveUp.atLeast().signum() == 0) {
      return;
    }
    Objective objective = puzzle.scoring().objective();
    String verb = objective == Objective.COST ? " costs " : " takes ";
    String unit = objective == Objective.CROSSINGS ? " crossings" : "";
    String bound = " None" + verb + "less than " + Decimals.text(gaveUp.atLeast()) + unit + ".";
    PuzzleSummary.print(puzzle, report);
    report.blankLine();
    if (best == null) {
      report.paragraph("Unknown: no plan has been found yet." + bound);
      return;
    }
    report.table(table(puzzle, best, report.ansi()));
    report.blankLine();
    String amount = Decimals.text(objective.of(best.score()));
    report.paragraph("Not proven shortest. This plan" + verb + amount + unit + "." + bound);
  }

  private static String smallest(Puzzle puzzle, @Nullable Least least) {
    if (least == null) {
      return "";
    }
    String value = leastValue(puzzle, least).number();
    return switch (least) {
      case CAPACITY -> " The least capacity that works is " + value + ".";
      case SEATS -> " The fewest seats that work are " + value + ".";
      case ROWERS -> " The fewest who must be able to row are " + value + ".";
    };
  }

  /** The capacity, the seats or the number of rowers, under that name. */
  public static Amount leastValue(Puzzle puzzle, Least least) {
    BigDecimal value =
        switch (least) {
          case CAPACITY -> puzzle.boat().capacity();
          case SEATS -> puzzle.boat().seats();
          case ROWERS -> BigDecimal.valueOf(puzzle.party(puzzle.rowers()).heads());
        };
    return new Amount(least.keyword(), requireNonNullElse(value, BigDecimal.ZERO));
  }

  /** Only the places are wrapped, so that {@code check} finds each crossing on one line. */
  private static Table table(Puzzle puzzle, Trace trace, Ansi ansi) {
    SolutionText rows = new SolutionText(puzzle, trace, ansi, new PartyNames(puzzle.cast()));
    List<String> headings = new ArrayList<>(List.of("", "crossing"));
    rows.amounts(0).forEach(amount -> headings.add(amount.name()));
    int firstPlace = headings.size();
    headings.addAll(puzzle.river().labels());
    Table table = new Table(headings).ruled().alignRight(1).wrapFrom(firstPlace).withRows(rows);
    boolean hasCommas = rows.names.of(puzzle.everyone()).contains(",");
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
    amounts(step).forEach(amount -> cells.add(amount.number()));
    places.forEach(place -> cells.add(place.text()));
    return cells;
  }
}
