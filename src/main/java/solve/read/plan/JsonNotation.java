package solve.read.plan;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Who;
import solve.read.source.InputException;

/** The JSON that {@code solve} prints. */
final class JsonNotation {
  static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private static final String EXAMPLE =
      "write each step like {\"from\": \"near\", \"to\": \"far\", \"aboard\": [\"A\"]}";

  private final Span all;
  private final Steps steps;
  private final JsonParser json;

  /** Whether the text has shown itself to be this notation, so that a fault in it is an error. */
  private boolean ours;

  private JsonNotation(Span all, Steps steps, JsonParser json) {
    this.all = all;
    this.steps = steps;
    this.json = json;
  }

  /** Returns null if the text is not an object with steps, or with the status of no solution. */
  static @Nullable Attempt read(Span all, Steps steps) {
    return all.startsWith("{") ? read(all, steps, true) : null;
  }

  static Attempt readSteps(Span all, Steps steps) {
    return requireNonNull(read(all, steps, false));
  }

  private static @Nullable Attempt read(Span all, Steps steps, boolean isObject) {
    try (JsonParser json = JSON.createParser(all.text())) {
      return new JsonNotation(all, steps, json).read(isObject);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable Attempt read(boolean isObject) throws IOException {
    ours = !isObject;
    try {
      json.nextToken();
      return isObject ? answer() : steps();
    } catch (JsonProcessingException e) {
      if (!ours) {
        return null;
      }
      int offset = e.getLocation() == null ? 0 : (int) Math.max(0, e.getLocation().getCharOffset());
      throw all.from(offset)
          .error("the JSON is malformed or cut off", "give the whole object that solve printed");
    }
  }

  private @Nullable Attempt answer() throws IOException {
    Attempt attempt = null;
    String status = "";
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      JsonToken value = json.nextToken();
      if (key.equals("moves") && !ours) {
        return null;
      }
      if (key.equals("steps") && value == JsonToken.START_ARRAY && holdsObjects()) {
        ours = true;
        attempt = steps();
      }
      status = key.equals("status") ? json.getText() : status;
      json.skipChildren();
    }
    if (attempt == null && !status.equals("unsolvable")) {
      return null;
    }
    ours = true;
    if (json.nextToken() != null) {
      throw here()
          .error(
              "more JSON follows the end of the plan", "check one plan at a time, or use --batch");
    }
    return attempt != null ? attempt : Attempt.IMPOSSIBLE;
  }

  private boolean holdsObjects() {
    return "{]".indexOf(here().from(1).skipBlanks().at(0)) >= 0;
  }

  private Attempt steps() throws IOException {
    while (json.nextToken() != JsonToken.END_ARRAY) {
      Span step = here();
      int from = Vocabulary.UNKNOWN;
      int to = Vocabulary.UNKNOWN;
      boolean loaded = false;
      require(JsonToken.START_OBJECT);
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        json.nextToken();
        switch (key) {
          case "from" -> from = place();
          case "to" -> to = place();
          case "aboard" -> loaded = board();
          default -> json.skipChildren();
        }
      }
      if (from < 0 || to < 0 || !loaded) {
        throw step.error("this step lacks 'from', 'to' or 'aboard'", EXAMPLE);
      }
      steps.cross(from, to, Who.NOBODY);
    }
    return steps.attempt();
  }

  private boolean board() throws IOException {
    require(JsonToken.START_ARRAY);
    while (json.nextToken() != JsonToken.END_ARRAY) {
      require(JsonToken.VALUE_STRING);
      steps.boardListed(json.getText(), here());
    }
    return true;
  }

  private int place() throws IOException {
    require(JsonToken.VALUE_STRING);
    int place = steps.vocabulary.place(json.getText());
    if (place < 0) {
      throw here()
          .error(
              "unknown place " + InputException.quote(json.getText()),
              steps.vocabulary.places.advice(json.getText()));
    }
    return place;
  }

  private void require(JsonToken token) throws IOException {
    if (json.currentToken() != token) {
      throw here().error(InputException.quote(json.getText()) + " is not understood here", EXAMPLE);
    }
  }

  private Span here() {
    return all.from((int) json.currentTokenLocation().getCharOffset());
  }
}
