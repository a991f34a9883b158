package solve.render.picture;

import static solve.render.picture.WebPage.text;
import static solve.render.picture.WebPage.texts;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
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

/** Writes the JSON from which the pages' scripts draw a puzzle's scene and its worksheet. */
final class PuzzleData {
  private final Puzzle puzzle;
  private final Figures figures;
  private final PartyNames partyNames;

  PuzzleData(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.figures = new Figures(puzzle, /* drawsIcons= */ true);
    this.partyNames = new PartyNames(puzzle.cast());
  }

  /** Writes what the scene needs besides the cast. The boat gets room for each of the loads. */
  void scene(JsonGenerator json, Collection<Party> loads) throws IOException {
    json.writeNumberField("seats", loads.stream().mapToInt(figures::count).reduce(1, Math::max));
    json.writeBooleanField("everywhere", puzzle.hasBoatsEverywhere());
  }

  /** Writes the cast, and all else that a worksheet needs but its title. */
  void worksheet(JsonGenerator json, String statement) throws IOException {
    cast(json);
    text(json, "statement", statement);
    texts(json, "amounts", Amount.of(puzzle, Score.of(0)).stream().map(Amount::name).toList());
    texts(json, "counters", puzzle.counters().stream().map(Counter::name).toList());
  }

  /** Writes the places, the figures and their key. */
  void cast(JsonGenerator json) throws IOException {
    texts(json, "places", puzzle.river().labels());
    json.writeArrayFieldStart("cast");
    for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
      json.writeStartObject();
      glyph(json, puzzle.cast().get(traveller).label(), figures.glyph(traveller));
      text(json, "about", figures.about(traveller));
      texts(json, "numbers", numbersOf(puzzle.cast().get(traveller)));
      texts(json, "counters", countersOf(traveller, puzzle.start()));
      json.writeNumberField("count", puzzle.cast().get(traveller).count());
      json.writeBooleanField("numbered", figures.isNumbered(traveller));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("key");
    for (Figures.KeyEntry entry : figures.key()) {
      json.writeStartObject();
      glyph(json, entry.label(), entry.glyph());
      json.writeEndObject();
    }
    json.writeEndArray();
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

  private static void glyph(JsonGenerator json, String label, Figures.Glyph glyph)
      throws IOException {
    text(json, "label", label);
    json.writeStringField("glyph", glyph.markup());
  }

  /** Writes the fields that say where everyone is, and what their own counters are. */
  void position(JsonGenerator json, Position position) throws IOException {
    json.writeArrayFieldStart("places");
    for (Party party : position.places()) {
      party(json, party);
    }
    json.writeEndArray();
    json.writeNumberField("boat", position.boat());
    if (puzzle.counters().stream().anyMatch(counter -> counter.variable().each() != null)) {
      json.writeObjectFieldStart("counters");
      for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
        texts(json, Integer.toString(traveller), countersOf(traveller, position));
      }
      json.writeEndObject();
    }
    if (puzzle.boat().mayStayAboard() && !isSafeAshore(position)) {
      json.writeBooleanField("staysAboard", true);
    }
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

  void party(JsonGenerator json, Party party) throws IOException {
    json.writeArray(party.counts(puzzle.cast().size()), 0, puzzle.cast().size());
  }

  String names(Party load) {
    return load.size() == 0 ? "nobody" : partyNames.of(load);
  }
}
