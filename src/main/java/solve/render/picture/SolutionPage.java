package solve.render.picture;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import solve.answer.Outcome;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Trace;
import solve.render.text.PuzzleSummary;

/** A self-contained web page that plays a solution. */
public final class SolutionPage {
  private final Outcome.Solved solved;
  private final Puzzle puzzle;
  private final PuzzleData data;

  private SolutionPage(Outcome.Solved solved) {
    this.solved = solved;
    this.puzzle = solved.puzzle();
    this.data = new PuzzleData(puzzle);
  }

  public static void print(Outcome.Solved solved, PrintWriter out) {
    TooLarge.check(solved.plan());
    String title = PuzzleSummary.heading(solved.puzzle());
    WebPage.print(List.of("scene", "solution"), title, new SolutionPage(solved)::fields, out);
  }

  private void fields(JsonGenerator json) throws IOException {
    data.cast(json);
    data.scene(json, solved.plan().crossings().stream().map(Crossing::load).toList());
    WebPage.text(json, "description", puzzle.story().description());
    WebPage.text(json, "source", puzzle.story().source());
    WebPage.text(json, "total", PuzzleSummary.total(solved));
    json.writeObjectFieldStart("facts");
    for (Map.Entry<String, String> fact : PuzzleSummary.of(puzzle).entrySet()) {
      WebPage.text(json, fact.getKey(), fact.getValue());
    }
    json.writeEndObject();
    steps(json, solved.trace());
  }

  private void steps(JsonGenerator json, Trace trace) throws IOException {
    List<Position> positions = trace.positions();
    json.writeArrayFieldStart("steps");
    for (int step = 0; step <= trace.size(); step++) {
      json.writeStartObject();
      data.position(json, positions.get(step));
      List<Amount> totals = Amount.of(puzzle, trace.score(step), positions.get(step).counters());
      WebPage.texts(json, "totals", totals.stream().map(Amount::text).toList());
      if (step > 0) {
        Crossing crossing = trace.crossing(step);
        json.writeNumberField("from", crossing.from());
        json.writeNumberField("to", crossing.to());
        WebPage.text(json, "names", data.names(crossing.load()));
        json.writeFieldName("load");
        data.party(json, crossing.load());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
