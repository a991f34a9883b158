package solve.render.picture;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import solve.answer.GameTable;
import solve.puzzle.Amount;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;
import solve.referee.Fault;

/**
 * A self-contained web page on which a puzzle is played, and which prints as a worksheet. The page
 * holds the outcome of every crossing in every state. The top of {@code game.js} describes that
 * data.
 */
public final class GamePage {
  private final GameTable table;
  private final Puzzle puzzle;
  private final String statement;
  private final PuzzleData data;

  /** Times and costs are written as integers, by moving the decimal point this many digits. */
  private final int decimals;

  private GamePage(GameTable table, String statement) {
    this.table = table;
    this.puzzle = table.puzzle();
    this.statement = statement;
    this.data = new PuzzleData(puzzle);
    int digits = Objects.requireNonNullElse(puzzle.scoring().deadline(), BigDecimal.ZERO).scale();
    for (int state = 0; state < table.size(); state++) {
      for (GameTable.Move move : table.moves(state)) {
        digits =
            Math.max(digits, Math.max(move.score().time().scale(), move.score().cost().scale()));
      }
    }
    this.decimals = Math.max(0, digits);
  }

  /**
   * Writes the page.
   *
   * @param statement the puzzle in English, with a paragraph on each line and no title
   */
  public static void print(GameTable table, String statement, PrintWriter out) {
    if (table.isTooLarge() || Figures.areTooMany(table.puzzle())) {
      throw TooLarge.game();
    }
    GamePage game = new GamePage(table, statement);
    String title = table.puzzle().story().ownTitle();
    WebPage.print(List.of("scene", "worksheet", "game"), title, game::fields, out);
  }

  private void fields(JsonGenerator json) throws IOException {
    data.worksheet(json, statement);
    data.scene(json, table.loads().all());
    json.writeStringField("objective", puzzle.scoring().objective().keyword());
    json.writeNumberField("decimals", decimals);
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline != null) {
      json.writeStringField("deadline", units(deadline));
    }
    loads(json);
    json.writeArrayFieldStart("refusals");
    for (Fault refusal : table.refusals()) {
      json.writeStartArray();
      String when = refusal.step() == 0 ? "at the start, " : "";
      json.writeString(WebPage.printable(when + refusal.reason()));
      json.writeNumber(refusal.place());
      json.writeString(key(refusal.involved()));
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("states");
    for (int state = 0; state < table.size(); state++) {
      state(json, state);
    }
    json.writeEndArray();
  }

  private void loads(JsonGenerator json) throws IOException {
    BigDecimal capacity = puzzle.weighsByHeads() ? null : puzzle.boat().capacity();
    json.writeArrayFieldStart("loads");
    for (Party load : table.loads().all()) {
      json.writeStartObject();
      json.writeStringField("key", key(load));
      WebPage.text(json, "names", data.names(load));
      if (capacity != null) {
        String weight = Decimals.text(puzzle.weightOf(load));
        json.writeStringField("weight", "weight " + weight + " of " + Decimals.text(capacity));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeObjectFieldStart("overloads");
    for (Map.Entry<Party, String> overload : table.loads().overloads().entrySet()) {
      WebPage.text(json, key(overload.getKey()), overload.getValue());
    }
    json.writeEndObject();
  }

  private void state(JsonGenerator json, int state) throws IOException {
    Position position = table.position(state);
    json.writeStartObject();
    data.position(json, position);
    List<String> notes = notes(position);
    if (!notes.isEmpty()) {
      WebPage.texts(json, "notes", notes);
    }
    GameTable.Finish finish = table.finish(state);
    if (finish != null) {
      finish(json, finish);
    }
    routes(json, table.moves(state));
    json.writeEndObject();
  }

  /** What is listed under the scene: the counters, and the trips that are left. */
  private List<String> notes(Position position) {
    List<String> notes = new ArrayList<>();
    Amount.ofCounters(puzzle, position.counters()).forEach(counter -> notes.add(counter.text()));
    for (int index = 0; index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      Long trips = traveller.trips();
      if (trips != null) {
        long left = trips - position.tripsMade().countOf(index);
        notes.add(traveller.label() + " has " + Decimals.counted(left, "trip") + " left");
      }
    }
    return notes;
  }

  private void finish(JsonGenerator json, GameTable.Finish finish) throws IOException {
    json.writeArrayFieldStart("rest");
    json.writeNumber(finish.score().crossings());
    amounts(json, finish.score());
    json.writeEndArray();
    GameTable.Move first = finish.first();
    if (first == null) {
      json.writeBooleanField("goal", true);
    } else {
      json.writeFieldName("best");
      json.writeArray(new int[] {first.from(), first.to(), first.load()}, 0, 3);
    }
  }

  private void routes(JsonGenerator json, List<GameTable.Move> moves) throws IOException {
    Map<String, List<GameTable.Move>> byRoute = new LinkedHashMap<>();
    for (GameTable.Move move : moves) {
      byRoute.computeIfAbsent(move.from() + ">" + move.to(), key -> new ArrayList<>()).add(move);
    }
    json.writeObjectFieldStart("routes");
    for (Map.Entry<String, List<GameTable.Move>> route : byRoute.entrySet()) {
      json.writeArrayFieldStart(route.getKey());
      for (GameTable.Move move : route.getValue()) {
        json.writeStartArray();
        json.writeNumber(move.load());
        json.writeNumber(move.outcome());
        if (move.outcome() >= 0) {
          amounts(json, move.score());
        }
        json.writeEndArray();
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void amounts(JsonGenerator json, Score score) throws IOException {
    for (Amount amount : Amount.of(puzzle, score)) {
      json.writeString(units(amount.value()));
    }
  }

  private String units(BigDecimal amount) {
    return amount.movePointRight(decimals).toBigIntegerExact().toString();
  }

  private static String key(Party load) {
    StringJoiner key = new StringJoiner(",");
    for (Party.Entry entry : load) {
      key.add(entry.traveller() + ":" + entry.count());
    }
    return key.toString();
  }
}
