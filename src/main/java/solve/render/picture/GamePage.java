package solve.render.picture;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.answer.GameTable;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;

/**
 * A self-contained web page on which a puzzle is played, and which prints as a worksheet. The top
 * of {@code game.js} says how the table is written.
 */
public final class GamePage {
  /** A worksheet has a multiple of this many blank rows, so that they do not tell the answer. */
  private static final int BLANKS = 20;

  private final GameTable table;
  private final Puzzle puzzle;
  private final String statement;
  private final WebPage page;

  /** Times and costs are written as whole numbers, with the point moved by this many digits. */
  private final int decimals;

  private GamePage(GameTable table, String statement) {
    this.table = table;
    this.puzzle = table.puzzle();
    this.statement = statement;
    this.page = new WebPage(puzzle);
    Stream<BigDecimal> costs =
        IntStream.range(0, table.size())
            .boxed()
            .flatMap(state -> table.moves(state).stream())
            .map(move -> move.score().cost());
    Stream<BigDecimal> times = table.loads().all().stream().map(puzzle::timeOf);
    int ofDeadline =
        Objects.requireNonNullElse(puzzle.scoring().deadline(), BigDecimal.ZERO).scale();
    this.decimals =
        Stream.concat(costs, times).mapToInt(BigDecimal::scale).reduce(ofDeadline, Math::max);
  }

  /**
   * Writes the page.
   *
   * @param statement a paragraph on each line, or after "- " an item of a list
   */
  public static void print(GameTable table, String statement, PrintWriter out) {
    if (table.isTooLarge() || Figures.areTooMany(table.puzzle())) {
      throw TooLarge.game();
    }
    GamePage game = new GamePage(table, statement);
    game.page.print("game", table.loads().all(), game::fields, out);
  }

  private void fields(JsonGenerator json) throws IOException {
    WebPage.text(json, "statement", statement);
    scoring(json);
    worksheet(json);
    loads(json);
    json.writeFieldName("reasons");
    WebPage.texts(json, table.reasons());
    json.writeArrayFieldStart("states");
    for (int state = 0; state < table.size(); state++) {
      state(json, state);
    }
    json.writeEndArray();
  }

  private void scoring(JsonGenerator json) throws IOException {
    json.writeNumberField("decimals", decimals);
    json.writeBooleanField("timed", puzzle.scoring().timed());
    json.writeBooleanField("costs", puzzle.scoring().cost() != null);
    json.writeFieldName("minimized");
    numbers(
        json,
        switch (puzzle.scoring().objective()) {
          case CROSSINGS -> new int[] {0};
          case TIME -> new int[] {1, 0};
          case COST -> new int[] {2, 0};
        });
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline != null) {
      json.writeStringField("deadline", units(deadline));
    }
  }

  private void worksheet(JsonGenerator json) throws IOException {
    GameTable.Finish best = table.finish(0);
    int crossings = best == null ? 0 : best.score().crossings();
    json.writeNumberField("blanks", (crossings / BLANKS + 1) * BLANKS);
    List<String> columns = new ArrayList<>();
    puzzle.river().labels().forEach(place -> columns.add("Now at " + place));
    if (puzzle.scoring().timed()) {
      columns.add("Time");
    }
    if (puzzle.scoring().cost() != null) {
      columns.add("Cost");
    }
    puzzle.counters().forEach(counter -> columns.add(counter.name()));
    json.writeFieldName("columns");
    WebPage.texts(json, columns);
  }

  private void loads(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("loads");
    for (Party load : table.loads().all()) {
      json.writeStartObject();
      json.writeStringField("key", key(load));
      WebPage.text(json, "names", page.names(load));
      json.writeStringField("time", units(puzzle.timeOf(load)));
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
    page.position(json, position);
    List<String> memory = new ArrayList<>(Totals.counters(puzzle, position));
    memory.addAll(Totals.tripsLeft(puzzle, position));
    if (!memory.isEmpty()) {
      WebPage.text(json, "memory", String.join(", ", memory));
    }
    GameTable.Finish finish = table.finish(state);
    if (finish != null) {
      finish(json, finish);
    }
    routes(json, table.moves(state));
    json.writeEndObject();
  }

  private void finish(JsonGenerator json, GameTable.Finish finish) throws IOException {
    Score rest = finish.score();
    json.writeFieldName("rest");
    WebPage.texts(
        json, List.of(Integer.toString(rest.crossings()), units(rest.time()), units(rest.cost())));
    GameTable.Move first = finish.first();
    if (first == null) {
      json.writeBooleanField("goal", true);
    } else {
      json.writeFieldName("best");
      numbers(json, first.from(), first.to(), first.load());
    }
  }

  private void routes(JsonGenerator json, List<GameTable.Move> moves) throws IOException {
    Map<List<Integer>, List<GameTable.Move>> byRoute =
        moves.stream()
            .collect(
                groupingBy(move -> List.of(move.from(), move.to()), LinkedHashMap::new, toList()));
    json.writeArrayFieldStart("routes");
    for (List<GameTable.Move> route : byRoute.values()) {
      json.writeStartArray();
      json.writeNumber(route.get(0).from());
      json.writeNumber(route.get(0).to());
      json.writeStartArray();
      for (GameTable.Move move : route) {
        json.writeStartArray();
        json.writeNumber(move.load());
        json.writeNumber(move.outcome());
        if (move.score().cost().signum() != 0) {
          json.writeString(units(move.score().cost()));
        }
        json.writeEndArray();
      }
      json.writeEndArray();
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void numbers(JsonGenerator json, int... numbers) throws IOException {
    json.writeArray(numbers, 0, numbers.length);
  }

  private String units(BigDecimal amount) {
    return amount.movePointRight(decimals).toBigIntegerExact().toString();
  }

  private static String key(Party load) {
    StringJoiner key = new StringJoiner(",");
    for (int entry = 0; entry < load.size(); entry++) {
      key.add(load.traveller(entry) + ":" + load.count(entry));
    }
    return key.toString();
  }
}
