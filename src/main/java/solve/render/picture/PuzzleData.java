package solve.render.picture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import solve.puzzle.Amount;
import solve.puzzle.Counter;
import solve.puzzle.Decimals;
import solve.puzzle.Measure;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.referee.Referee;
import solve.render.data.Json;

/** The data from which the pages' scripts draw a puzzle's scene and its worksheet. */
final class PuzzleData {
  private final Puzzle puzzle;
  private final Figures figures;
  private final PartyNames partyNames;

  PuzzleData(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.figures = new Figures(puzzle, /* drawsIcons= */ true);
    this.partyNames = new PartyNames(puzzle.cast());
  }

  /** What the boat needs, to have room for each of the loads. */
  Json boat(Collection<Party> loads) {
    return new Json()
        .put("seats", loads.stream().mapToInt(figures::count).reduce(1, Math::max))
        .put("everywhere", puzzle.hasBoatsEverywhere());
  }

  /** What a worksheet needs, but for its title. */
  Json worksheet(String statement) {
    return placesAndFigures()
        .put("statement", statement)
        .put("amounts", Amount.of(puzzle, Score.of(0)).stream().map(Amount::name))
        .put("counters", puzzle.counters().stream().map(Counter::name));
  }

  Json placesAndFigures() {
    return new Json()
        .put("places", puzzle.river().labels())
        .put("cast", IntStream.range(0, puzzle.cast().size()).mapToObj(this::figure))
        .put("key", figures.key().stream().map(key -> glyph(key.label(), key.glyph())));
  }

  private Json figure(int index) {
    Traveller traveller = puzzle.cast().get(index);
    return glyph(traveller.label(), figures.glyph(index))
        .put("about", figures.about(index))
        .put("numbers", numbersOf(traveller))
        .put("counters", countersOf(index, puzzle.start()))
        .put("count", traveller.count())
        .put("numbered", figures.isNumbered(index));
  }

  /** The numbers that a figure shows under its name, as far as they matter in this puzzle. */
  private List<String> numbersOf(Traveller traveller) {
    List<String> numbers = new ArrayList<>();
    if (puzzle.scoring().timed()) {
      numbers.add("time " + Decimals.text(traveller.pace()));
    }
    if (!puzzle.weighsByHeads() && puzzle.reads(Measure.WEIGHT)) {
      numbers.add("weight " + Decimals.text(traveller.weight()));
    }
    if (puzzle.reads(Measure.VALUE)) {
      numbers.add("value " + Decimals.text(traveller.value()));
    }
    Long trips = traveller.trips();
    if (trips != null) {
      numbers.add("max " + Decimals.counted(trips, "trip"));
    }
    return numbers;
  }

  private List<String> countersOf(int traveller, Position position) {
    return Amount.ofTraveller(puzzle, position.counters(), traveller).stream()
        .map(Amount::text)
        .toList();
  }

  private static Json glyph(String label, Figures.Glyph glyph) {
    return new Json().put("label", label).put("glyph", glyph.markup());
  }

  /** Where everyone is, and what their own counters are. */
  Json state(Position position) {
    Json state = new Json();
    state.put("places", position.places().stream().map(this::party).toList());
    state.put("boat", position.boat());
    if (puzzle.counters().stream().anyMatch(counter -> counter.variable().each() != null)) {
      IntStream cast = IntStream.range(0, puzzle.cast().size());
      state.put("counters", cast.mapToObj(index -> countersOf(index, position)).toList());
    }
    if (puzzle.boat().mayStayAboard() && !isSafeAshore(position)) {
      state.put("staysAboard", true);
    }
    return state;
  }

  /** Whether everyone may step ashore. If not, the new arrivals are drawn in the boat. */
  private boolean isSafeAshore(Position position) {
    try {
      return new Referee(puzzle.withStart(position)).danger() == null;
    } catch (Undefined e) {
      // The rules do not apply to a place while the boat is there, so the puzzle is not at fault.
      return false;
    }
  }

  List<Integer> party(Party party) {
    return IntStream.of(party.counts(puzzle.cast().size())).boxed().toList();
  }

  String names(Party load) {
    return partyNames.orNobody(load);
  }
}
