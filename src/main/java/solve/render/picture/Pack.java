package solve.render.picture;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Puzzle;
import solve.render.data.Json;
import solve.render.statement.Statement;

/** A web page that prints a numbered worksheet for each puzzle, and then the answer key. */
public final class Pack {
  /** A puzzle, and what the key says of it: a sentence, and the crossings if it has a solution. */
  public record Item(Puzzle puzzle, String id, String verdict, List<String> crossings) {}

  public static void print(List<Item> items, PrintWriter out) {
    List<Object> sheets = new ArrayList<>();
    for (Item item : items) {
      int number = sheets.size() + 1;
      String statement = String.join("\n", Statement.lines(item.puzzle()));
      Json sheet = new PuzzleData(item.puzzle()).worksheet(statement);
      sheet.put("title", "Puzzle " + number + ": " + item.puzzle().story().heading());
      sheet.put("answer", "Answer " + number + " (id " + item.id() + ")");
      sheet.put("verdict", item.verdict());
      sheet.put("crossings", item.crossings());
      sheets.add(sheet);
    }
    Json data = new Json().put("puzzles", sheets);
    WebPage.print(List.of("worksheet", "pack"), "River-crossing puzzles", data, out);
  }
}
