package solve.render.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.puzzle.Measure;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.referee.Referee;
import solve.render.data.Json;
import solve.render.text.Columns;

/**
 * Assembles a self-contained HTML file from a page's resources, and writes the JSON that both pages
 * need to draw the scene.
 */
final class WebPage {
  private final Puzzle puzzle;
  private final Figures figures;
  private final PartyNames partyNames;

  WebPage(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.figures = new Figures(puzzle);
    this.partyNames = new PartyNames(puzzle.cast());
  }

  /**
   * Writes a page.
   *
   * @param name the name of the page's HTML, CSS and JavaScript resources
   * @param title null if the page has no heading
   * @param loads the loads that the boat must be large enough to show
   * @param fields the data that the page's script needs besides the scene
   */
  void print(
      String name,
      @Nullable String title,
      Collection<Party> loads,
      Json.Fields fields,
      PrintWriter out) {
    StringWriter data = new StringWriter();
    Json.line(
        data,
        json -> {
          scene(json, loads);
          fields.writeTo(json);
        });
    Map<String, String> parts =
        Map.of(
            // Without a <title>, browsers would show and print the name of the file.
            "title",
            title == null ? "River crossing" : Svg.escaped(title),
            "heading",
            title == null ? "" : Svg.escaped(title),
            "body",
            resource(name + ".html"),
            // Escaping '<' keeps the user's text from ending the script element.
            "data",
            data.toString().replace("<", "\\u003c"),
            "style",
            resource("scene.css") + resource(name + ".css"),
            "script",
            resource("scene.js") + resource(name + ".js"));
    out.print(
        Pattern.compile("\\{\\{(\\w+)}}")
            .matcher(resource("page.html"))
            .replaceAll(
                slot -> Matcher.quoteReplacement(requireNonNull(parts.get(slot.group(1))))));
  }

  private void scene(JsonGenerator json, Collection<Party> loads) throws IOException {
    json.writeNumberField("seats", loads.stream().mapToInt(figures::count).reduce(1, Math::max));
    json.writeBooleanField("everywhere", puzzle.hasBoatsEverywhere());
    texts(json, "places", puzzle.river().labels());
    json.writeArrayFieldStart("cast");
    for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
      json.writeStartObject();
      glyph(json, puzzle.cast().get(traveller).label(), figures.glyph(traveller));
      text(json, "about", figures.about(traveller));
      texts(json, "numbers", numbersOf(puzzle.cast().get(traveller)));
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

  private static void glyph(JsonGenerator json, String label, Figures.Glyph glyph)
      throws IOException {
    text(json, "label", label);
    json.writeStringField("glyph", glyph.markup());
  }

  /** Writes the fields that say where everyone is. */
  void position(JsonGenerator json, Position position) throws IOException {
    json.writeArrayFieldStart("places");
    for (Party party : position.places()) {
      party(json, party);
    }
    json.writeEndArray();
    json.writeNumberField("boat", position.boat());
    if (puzzle.boat().mayStayAboard() && !isSafeAshore(position)) {
      json.writeBooleanField("staysAboard", true);
    }
  }

  /**
   * Whether everyone may step ashore. If not, the new arrivals are drawn in the boat, which is
   * always safe, since the place was safe without them.
   */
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

  /** Writes text for people. It keeps its line breaks, but no other control characters. */
  static void text(JsonGenerator json, String key, @Nullable String text) throws IOException {
    json.writeStringField(key, text == null ? "" : printable(text));
  }

  static void texts(JsonGenerator json, String key, List<String> texts) throws IOException {
    json.writeFieldName(key);
    json.writeArray(texts.stream().map(WebPage::printable).toArray(String[]::new), 0, texts.size());
  }

  private static String printable(String text) {
    return text.lines().map(Columns::oneLine).collect(joining("\n"));
  }

  private static String resource(String name) {
    try (InputStream input = requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
