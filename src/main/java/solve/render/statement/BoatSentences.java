package solve.render.statement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import solve.english.English;
import solve.english.PlaceWords;
import solve.english.WhoWords;
import solve.puzzle.Boat;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Who;

/** What the boat holds, who rows it, where it can go, and what happens when it lands. */
final class BoatSentences {
  private final Puzzle puzzle;
  private final Boat boat;
  private final WhoWords whos;
  private final PlaceWords places;

  BoatSentences(Puzzle puzzle, WhoWords whos, PlaceWords places) {
    this.puzzle = puzzle;
    this.boat = puzzle.boat();
    this.whos = whos;
    this.places = places;
  }

  List<String> all() {
    List<String> sentences = new ArrayList<>(List.of(whereabouts(), limits(), rowing()));
    if (puzzle.river().size() > 2) {
      sentences.add(routes());
    }
    sentences.add(
        boat.mayStayAboard()
            ? "Those aboard may stay in the boat when it lands."
            : "After each crossing everyone steps ashore: nobody may stay in the boat.");
    return sentences;
  }

  private String whereabouts() {
    if (!puzzle.hasBoatsEverywhere()) {
      return "There is one boat, which starts " + places.at(puzzle.start().boat()) + ".";
    }
    return "A boat is always waiting "
        + (puzzle.river().size() == 2 ? "on each bank" : "at every place")
        + ", so none has to be brought back, and any crossing may come next, one at a time.";
  }

  private String limits() {
    BigDecimal seats = boat.seats();
    BigDecimal capacity = boat.capacity();
    List<String> limits = new ArrayList<>();
    if (capacity != null && puzzle.weighsByHeads()) {
      seats = seats == null ? capacity : seats.min(capacity);
      capacity = null;
    }
    if (seats != null) {
      limits.add("holds at most " + Decimals.counted(seats.longValue(), "traveller"));
    }
    if (capacity != null) {
      limits.add("bears a total weight of at most " + Decimals.text(capacity));
    }
    return (puzzle.hasBoatsEverywhere() ? "A boat " : "It ")
        + English.list(limits, "and")
        + (boat.crew() == 0 ? "." : ", counting whoever rows.");
  }

  private String rowing() {
    Who rowers = puzzle.rowers();
    long crew = boat.crew();
    if (crew == 0) {
      return "It needs nobody to row it, and may even cross empty.";
    }
    if (rowers.isEmpty()) {
      return "It cannot cross without a rower, and nobody can row.";
    }
    if (Who.range(0, puzzle.cast().size()).equals(rowers)) {
      return crew == 1
          ? "Anyone can row, but it never crosses empty."
          : "Anyone can row, but every crossing needs at least " + crew + " aboard.";
    }
    String only = "Only " + whos.all(rowers) + " can row, and ";
    if (crew > 1) {
      return only + "every crossing needs at least " + crew + " rowers aboard.";
    }
    return only
        + (whos.isIndividual(rowers) ? "so" : "at least one of them")
        + " must be aboard for every crossing.";
  }

  private String routes() {
    River river = puzzle.river();
    List<String> routes = new ArrayList<>();
    for (int from = 0; from < river.size(); from++) {
      for (int to = from + 1; to < river.size(); to++) {
        if (river.hasRoute(from, to)) {
          routes.add("between " + places.name(from) + " and " + places.name(to));
        }
      }
    }
    if (routes.size() == river.size() * (river.size() - 1) / 2) {
      return "A crossing goes directly from any place to any other.";
    }
    return "A crossing can be made only " + English.clauses(routes) + ", in either direction.";
  }
}
