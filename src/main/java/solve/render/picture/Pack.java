package solve.render.picture;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import solve.puzzle.Puzzle;
import solve.render.statement.Statement;

/** A web page that prints a numbered worksheet for each puzzle, and then the answer key. */
public final class Pack {
  /** A puzzle, and what the key says of it: a sentence, and the crossings if it has a solution. */
  public record Item(Puzzle puzzle, String id, String verdict, List<String> crossings) {}

  private Pack() {}

  public static void print(List<Item> items, PrintWriter out) {
    WebPage.print(
        List.of("worksheet", "pack"), "River-crossing puzzles", json -> puzzles(json, items), out);
  }

  private static void puzzles(JsonGenerator json, List<Item> items) throws IOException {
    json.writeArrayFieldStart("puzzles");
    for (int number = 1; number <= items.size(); number++) {
      Item item = items.get(number - 1);
      Puzzle puzzle = item.puzzle();
      json.writeStartObject();
      WebPage.text(json, "title", "Puzzle " + number + ": " + puzzle.story().heading());
      new PuzzleData(puzzle).worksheet(json, String.join("\n", Statement.lines(puzzle)));
      WebPage.text(json, "answer", "Answer " + number + " (id " + item.id() + ")");
      WebPage.text(json, "verdict", item.verdict());
      WebPage.texts(json, "crossings", item.crossings());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
