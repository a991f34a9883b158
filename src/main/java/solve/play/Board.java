package solve.play;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.referee.Referee;
import solve.render.text.Ansi;
import solve.render.text.PlaceNames;
import solve.render.text.Table;

/** Shows who is where, a place to a line, and then what has been used up. */
final class Board {
  private static final String INDENT = "  ";

  private final Puzzle puzzle;
  private final PartyNames names;
  private final Ansi ansi;
  private final boolean hasCountersOrTrips;

  /** These follow each crossing, so that a large cast is not listed afresh every time. */
  private final List<PlaceNames> places = new ArrayList<>();

  Board(Puzzle puzzle, PartyNames names, Ansi ansi) {
    this.puzzle = puzzle;
    this.names = names;
    this.ansi = ansi;
    this.hasCountersOrTrips = !puzzle.counters().isEmpty() || puzzle.limitsTrips();
    reset(puzzle.start());
  }

  void reset(Position state) {
    places.clear();
    state.places().forEach(party -> places.add(new PlaceNames(names, puzzle.cast().size(), party)));
  }

  void move(Crossing crossing) {
    places.get(crossing.from()).change(crossing.load(), -1);
    places.get(crossing.to()).change(crossing.load(), 1);
  }

  void print(Game game, PrintWriter out) {
    Table banks =
        new Table().indent(INDENT.length()).gap(1).wrapFrom(puzzle.hasBoatsEverywhere() ? 2 : 3);
    for (int place = 0; place < puzzle.river().size(); place++) {
      List<String> cells = new ArrayList<>(List.of(ansi.strong(puzzle.river().label(place))));
      if (!puzzle.hasBoatsEverywhere()) {
        cells.add(place == game.boat() ? ansi.outward("[boat]") : "");
      }
      cells.add(ansi.faint("|"));
      cells.add(places.get(place).text());
      banks.add(cells);
    }
    banks.printText(ansi, out);
    List<String> totals = totals(game.referee());
    if (!totals.isEmpty()) {
      out.print(INDENT + ansi.fit(String.join("; ", totals), INDENT.length()) + "\n");
    }
  }

  private List<String> totals(Referee referee) {
    Position position = hasCountersOrTrips ? referee.position() : puzzle.start();
    List<String> totals = new ArrayList<>();
    Amount.of(puzzle, referee.score(), position.counters()).forEach(one -> totals.add(one.text()));
    // A deadline belongs to the time, which is the first amount.
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline != null && puzzle.scoring().timed()) {
      totals.set(0, totals.get(0) + " of " + Decimals.text(deadline));
    }
    List<String> trips = new ArrayList<>();
    for (int index = 0; hasCountersOrTrips && index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      if (traveller.trips() != null) {
        trips.add(
            traveller.label() + " " + (traveller.trips() - position.tripsMade().countOf(index)));
      }
    }
    if (!trips.isEmpty()) {
      totals.add("trips left: " + String.join(", ", trips));
    }
    return totals;
  }
}
