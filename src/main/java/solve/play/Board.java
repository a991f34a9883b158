package solve.play;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;
import solve.render.text.Ansi;
import solve.render.text.Columns;

/** Shows who is where, a place to a line, and then what has been used up. */
final class Board {
  private static final String INDENT = "  ";
  private static final String BOAT = " [boat] ";

  private final Puzzle puzzle;
  private final PartyNames names;
  private final Ansi ansi;

  Board(Puzzle puzzle, PartyNames names, Ansi ansi) {
    this.puzzle = puzzle;
    this.names = names;
    this.ansi = ansi;
  }

  void print(Position position, Score score, PrintWriter out) {
    List<String> labels = puzzle.river().labels();
    int width = labels.stream().mapToInt(Columns::width).max().orElse(0);
    String noBoat = puzzle.hasBoatsEverywhere() ? " " : " ".repeat(BOAT.length());
    for (int place = 0; place < labels.size(); place++) {
      String label = labels.get(place);
      String margin =
          INDENT
              + ansi.strong(label)
              + Columns.fill(label, width)
              + (place == position.boat() ? ansi.outward(BOAT) : noBoat)
              + ansi.faint("|");
      String party = names.of(position.at(place));
      out.print(margin + (party.isEmpty() ? "" : " " + ansi.fit(party, Columns.width(margin) + 1)));
      out.print('\n');
    }
    List<String> totals = totals(position, score);
    if (!totals.isEmpty()) {
      out.print(INDENT + ansi.fit(String.join("; ", totals), INDENT.length()) + "\n");
    }
  }

  private List<String> totals(Position position, Score score) {
    List<String> totals = new ArrayList<>();
    if (puzzle.scoring().timed()) {
      BigDecimal deadline = puzzle.scoring().deadline();
      String allowed = deadline == null ? "" : " of " + Decimals.text(deadline);
      totals.add("time " + Decimals.text(score.time()) + allowed);
    }
    if (puzzle.scoring().cost() != null) {
      totals.add("cost " + Decimals.text(score.cost()));
    }
    for (int counter = 0; counter < puzzle.counters().size(); counter++) {
      totals.add(puzzle.counters().get(counter).name() + " " + position.counters().get(counter));
    }
    List<String> trips = new ArrayList<>();
    for (int index = 0; index < puzzle.cast().size(); index++) {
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
