package solve.render.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.render.data.Json;
import solve.render.text.PuzzleSummary;
import solve.solver.Outcome;

/** A self-contained web page that plays a solution. The page gets the puzzle as JSON. */
public final class Page {
  private Page() {}

  public static void print(Outcome.Solved solved, PrintWriter out) {
    TooLarge.check(solved.plan());
    Figures figures = new Figures(solved.puzzle());
    StringWriter data = new StringWriter();
    Json.line(data, json -> data(json, solved, figures));
    // With no '<' in it, no text of the user's can end the script element that holds it.
    Map<String, String> parts =
        Map.of(
            "title", Svg.escaped(solved.puzzle().story().title()),
            "data", data.toString().replace("<", "\\u003c"),
            "style", resource("page.css"),
            "script", resource("page.js"));
    out.print(
        Pattern.compile("\\{\\{(\\w+)}}")
            .matcher(resource("page.html"))
            .replaceAll(
                slot -> Matcher.quoteReplacement(requireNonNull(parts.get(slot.group(1))))));
  }

  private static void data(JsonGenerator json, Outcome.Solved solved, Figures figures)
      throws IOException {
    Puzzle puzzle = solved.puzzle();
    json.writeStringField("title", puzzle.story().title());
    json.writeStringField("description", puzzle.story().description());
    json.writeStringField("source", puzzle.story().source());
    json.writeStringField("total", PuzzleSummary.total(solved));
    json.writeStringField("oar", Figures.OAR);
    json.writeObjectFieldStart("facts");
    if (!puzzle.story().params().isEmpty()) {
      json.writeStringField("Params", String.join(", ", puzzle.story().params()));
    }
    for (Map.Entry<String, String> fact : PuzzleSummary.of(puzzle).entrySet()) {
      json.writeStringField(fact.getKey(), fact.getValue());
    }
    json.writeEndObject();
    json.writeFieldName("places");
    json.writeArray(puzzle.river().places().toArray(new String[0]), 0, puzzle.river().size());
    json.writeNumberField("boat", puzzle.start().boat());
    json.writeArrayFieldStart("cast");
    for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
      traveller(json, puzzle, figures, traveller);
    }
    json.writeEndArray();
    steps(json, solved);
  }

  private static void traveller(JsonGenerator json, Puzzle puzzle, Figures figures, int index)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("name", puzzle.cast().get(index).name());
    json.writeStringField("group", puzzle.cast().get(index).group());
    json.writeStringField("shape", figures.shape(index));
    json.writeStringField("colour", figures.colour(index));
    json.writeBooleanField("rows", figures.rows(index));
    json.writeBooleanField("numbered", figures.isNumbered(index));
    json.writeFieldName("start");
    json.writeArray(
        puzzle.start().places().stream().mapToInt(party -> party.countOf(index)).toArray(),
        0,
        puzzle.river().size());
    json.writeEndObject();
  }

  private static void steps(JsonGenerator json, Outcome.Solved solved) throws IOException {
    Puzzle puzzle = solved.puzzle();
    PartyNames partyNames = new PartyNames(puzzle.cast());

    json.writeBooleanField("timed", puzzle.scoring().timed());
    json.writeArrayFieldStart("steps");
    for (int step = 1; step <= solved.crossings(); step++) {
      Crossing crossing = solved.trace().crossing(step);
      json.writeStartObject();
      json.writeNumberField("from", crossing.from());
      json.writeNumberField("to", crossing.to());
      json.writeStringField("names", partyNames.of(crossing.load()));
      json.writeStringField("time", Decimals.text(solved.trace().score(step).time()));
      json.writeArrayFieldStart("load");
      for (int entry = 0; entry < crossing.load().size(); entry++) {
        json.writeArray(
            new int[] {crossing.load().traveller(entry), crossing.load().count(entry)}, 0, 2);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static String resource(String name) {
    try (InputStream input = requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }
}
