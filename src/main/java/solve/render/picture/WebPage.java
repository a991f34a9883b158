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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Undefined;
import solve.referee.Referee;
import solve.render.data.Json;
import solve.render.text.Columns;

/** What the pages share: one self-contained file, whose scripts get the puzzle as JSON. */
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
   * @param name the resources of this name are its body, its style and its script
   * @param loads those that the boat must have room for
   * @param fields what its script needs besides the scene
   */
  void print(String name, Collection<Party> loads, Json.Fields fields, PrintWriter out) {
    StringWriter data = new StringWriter();
    Json.line(
        data,
        json -> {
          scene(json, loads);
          fields.writeTo(json);
        });
    // With no '<' in it, no text of the user's can end the script element that holds it.
    Map<String, String> parts =
        Map.of(
            "title", Svg.escaped(puzzle.story().title()),
            "body", resource(name + ".html"),
            "data", data.toString().replace("<", "\\u003c"),
            "style", resource("scene.css") + resource(name + ".css"),
            "script", resource("scene.js") + resource(name + ".js"));
    out.print(
        Pattern.compile("\\{\\{(\\w+)}}")
            .matcher(resource("page.html"))
            .replaceAll(
                slot -> Matcher.quoteReplacement(requireNonNull(parts.get(slot.group(1))))));
  }

  private void scene(JsonGenerator json, Collection<Party> loads) throws IOException {
    json.writeStringField("oar", Glyph.OAR);
    json.writeNumberField("seats", loads.stream().mapToInt(figures::count).reduce(1, Math::max));
    json.writeBooleanField("everywhere", puzzle.hasBoatsEverywhere());
    json.writeFieldName("places");
    texts(json, puzzle.river().labels());
    json.writeArrayFieldStart("cast");
    for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
      json.writeStartObject();
      glyph(json, puzzle.cast().get(traveller).label(), figures.glyph(traveller));
      text(json, "about", figures.about(traveller));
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

  private static void glyph(JsonGenerator json, String label, Glyph glyph) throws IOException {
    text(json, "label", label);
    json.writeStringField("shape", glyph.shape());
    json.writeStringField("colour", glyph.colour());
    json.writeStringField("mark", glyph.mark());
    json.writeBooleanField("rows", glyph.rows());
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
   * If it is not, the load that has just come is drawn in the boat. That is always safe, since the
   * place was safe without them.
   */
  private boolean isSafeAshore(Position position) {
    try {
      return new Referee(puzzle.withStart(position)).danger() == null;
    } catch (Undefined e) {
      // The place is not judged while the boat is there, so this is no error in the puzzle.
      return false;
    }
  }

  void party(JsonGenerator json, Party party) throws IOException {
    json.writeArray(party.counts(puzzle.cast().size()), 0, puzzle.cast().size());
  }

  String names(Party load) {
    return load.size() == 0 ? "nobody" : partyNames.of(load);
  }

  /** Writes a field of text for people, which keeps its lines but no other control character. */
  static void text(JsonGenerator json, String key, @Nullable String text) throws IOException {
    json.writeStringField(key, text == null ? "" : harmless(text));
  }

  static void texts(JsonGenerator json, List<String> texts) throws IOException {
    json.writeArray(texts.stream().map(WebPage::harmless).toArray(String[]::new), 0, texts.size());
  }

  private static String harmless(String text) {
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
