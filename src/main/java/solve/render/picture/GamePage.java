package solve.render.picture;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import solve.answer.GameTable;
import solve.puzzle.Amount;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;
import solve.referee.Fault;
import solve.render.data.Json;

/**
 * A self-contained web page on which a puzzle is played, and which prints as a worksheet. The page
 * holds the outcome of every crossing in every state. The top of {@code game.js} describes it.
 */
public final class GamePage {
  private final GameTable table;
  private final Puzzle puzzle;
  private final PuzzleData data;

  /** Times and costs are written as integers, by moving the decimal point this many digits. */
  private final int decimals;

  private GamePage(GameTable table) {
    this.table = table;
    this.puzzle = table.puzzle();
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

  /** Writes the page. The statement is in English, with a paragraph on each line and no title. */
  public static void print(GameTable table, String statement, PrintWriter out) {
    if (table.isTooLarge() || Figures.areTooMany(table.puzzle())) {
      throw TooLarge.game();
    }

    String title = table.puzzle().story().ownTitle();
    WebPage.print(
        List.of("scene", "worksheet", "game"), title, new GamePage(table).page(statement), out);
  }

  private Json page(String statement) {
    BigDecimal deadline = puzzle.scoring().deadline();
    Json overloads = new Json();
    table.loads().overloads().forEach((load, reason) -> overloads.put(key(load), reason));
    return data.worksheet(statement)
        .and(data.boat(table.loads().all()))
        .put("objective", puzzle.scoring().objective().keyword())
        .put("decimals", decimals)
        .put("deadline", deadline == null ? null : units(deadline))
        .put("loads", table.loads().all().stream().map(this::load))
        .put("overloads", overloads)
        .put("refusals", table.refusals().stream().map(GamePage::refusal))
        .put("states", IntStream.range(0, table.size()).mapToObj(this::state));
  }

  private Json load(Party load) {
    Json fields = new Json().put("key", key(load)).put("names", data.names(load));
    BigDecimal capacity = puzzle.boat().capacity();
    if (capacity != null && !puzzle.weighsByHeads()) {
      String weight = Decimals.text(puzzle.weightOf(load));
      fields.put("weight", "weight " + weight + " of " + Decimals.text(capacity));
    }
    return fields;
  }

  private static List<Object> refusal(Fault fault) {
    String when = fault.step() == 0 ? "at the start, " : "";
    return List.of(when + fault.reason(), fault.place(), key(fault.involved()));
  }

  private Json state(int number) {
    Position position = table.position(number);
    Json state = data.state(position);
    List<String> notes = notes(position);
    state.put("notes", notes.isEmpty() ? null : notes);
    GameTable.Finish finish = table.finish(number);
    if (finish != null) {
      state.put("rest", withAmounts(List.of(finish.score().crossings()), finish.score()));
      GameTable.Move first = finish.first();
      if (first == null) {
        state.put("goal", true);
      } else {
        state.put("best", List.of(first.from(), first.to(), first.load()));
      }
    }
    return state.put("routes", routes(table.moves(number)));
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

  private Map<String, List<Object>> routes(List<GameTable.Move> moves) {
    Map<String, List<Object>> routes = new LinkedHashMap<>();
    for (GameTable.Move move : moves) {
      List<Integer> entry = List.of(move.load(), move.outcome());
      routes
          .computeIfAbsent(move.from() + ">" + move.to(), key -> new ArrayList<>())
          .add(move.outcome() < 0 ? entry : withAmounts(entry, move.score()));
    }
    return routes;
  }

  private List<Object> withAmounts(List<?> start, Score score) {
    List<Object> items = new ArrayList<>(start);
    Amount.of(puzzle, score).forEach(amount -> items.add(units(amount.value())));
    return items;
  }

  private String units(BigDecimal amount) {
    return amount.movePointRight(decimals).toBigIntegerExact().toString();
  }

  private static String key(Party load) {
    StringJoiner key = new StringJoiner(",");
    load.forEach(entry -> key.add(entry.traveller() + ":" + entry.count()));
    return key.toString();
  }
}
