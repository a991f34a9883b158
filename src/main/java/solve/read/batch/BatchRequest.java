package solve.read.batch;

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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.PlanReader;
import solve.read.puzzle.Change;
import solve.read.source.InputException;
import solve.read.source.Source;

/** One line of a batch: a plan, and the settings of the puzzle that it answers. */
public final class BatchRequest {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private final long line;
  private String id = "null";
  private @Nullable Source plan;
  private boolean isArray;
  private @Nullable String problem;

  /** Sorted, so that lines with the same settings in another order are the same puzzle. */
  private final Map<String, Change> changes = new TreeMap<>();

  private BatchRequest(long line) {
    this.line = line;
  }

  static BatchRequest bad(long line, String problem) {
    BatchRequest request = new BatchRequest(line);
    request.problem = problem;
    return request;
  }

  static BatchRequest parse(long line, String text) {
    BatchRequest request = new BatchRequest(line);
    try (JsonParser json = JSON.createParser(text)) {
      request.read(json, text);
    } catch (JsonProcessingException e) {
      request.problem =
          text.indexOf(0) >= 0
              ? "the line is not UTF-8 text"
              : "the line is not valid JSON: "
                  + e.getOriginalMessage().replaceAll("(?s) \\(start marker.*|\\R.*", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return request;
  }

  private void read(JsonParser json, String text) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      refuse("the line must be a JSON object, like {\"plan\": \"Aa; A\"}");
      return;
    }
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      JsonToken value = json.nextToken();
      switch (value == JsonToken.VALUE_NULL ? "" : key) {
        case "id" -> id = raw(json, text).replace('\r', ' ');
        case "plan" -> {
          isArray = value == JsonToken.START_ARRAY;
          plan =
              isArray
                  ? Source.file("plan", raw(json, text))
                  : value == JsonToken.VALUE_STRING ? Source.file("plan", json.getText()) : null;
        }
        case "set" -> params(json);
        case "capacity", "seats", "rowers", "landing" ->
            changes.put(
                key,
                new Change(
                    Change.Setting.valueOf(key.toUpperCase(Locale.ROOT)),
                    setting(json, key),
                    key,
                    true));
        default -> {}
      }
      json.skipChildren();
    }
    if (json.nextToken() != null) {
      refuse("the line has more than one JSON value");
    }
    if (plan == null) {
      refuse("the line needs a \"plan\", as text or as a list");
    }
  }

  private void params(JsonParser json) throws IOException {
    if (json.currentToken() != JsonToken.START_OBJECT) {
      refuse("\"set\" must be an object, like {\"n\": 5}");
      return;
    }
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      json.nextToken();
      changes.put(
          "set " + name,
          new Change(Change.Setting.SET, name + "=" + setting(json, name), "set", true));
    }
  }

  /** A value as its flag would have it. A list stays in brackets where it is a param's. */
  private String setting(JsonParser json, String key) throws IOException {
    boolean isList = json.currentToken() == JsonToken.START_ARRAY;
    StringJoiner text =
        isList && !key.equals("rowers") ? new StringJoiner(",", "[", "]") : new StringJoiner(",");
    for (JsonToken item = isList ? json.nextToken() : json.currentToken();
        item != JsonToken.END_ARRAY;
        item = isList ? json.nextToken() : JsonToken.END_ARRAY) {
      if (item != JsonToken.VALUE_STRING && !item.isNumeric()) {
        refuse(InputException.quote(key) + " must be a number, text, or a list of those");
      }
      text.add(json.getText());
      json.skipChildren();
    }
    return text.toString();
  }

  /** The current value exactly as it was written. */
  private static String raw(JsonParser json, String text) throws IOException {
    if (!json.currentToken().isStructStart() && json.currentToken() != JsonToken.VALUE_STRING) {
      return json.getText();
    }
    int start = (int) json.currentTokenLocation().getCharOffset();
    json.skipChildren().finishToken();
    return text.substring(start, (int) json.currentLocation().getCharOffset());
  }

  private void refuse(String why) {
    problem = problem == null ? why : problem;
  }

  public long line() {
    return line;
  }

  /** The id as JSON text, which is {@code null} if there is none. */
  public String id() {
    return id;
  }

  /** What is wrong with the line itself, or null. */
  public @Nullable String problem() {
    return problem;
  }

  public List<Change> changes() {
    return List.copyOf(changes.values());
  }

  /** The plan of a line that has no problem. */
  public Attempt attempt(PlanReader reader) {
    return isArray ? reader.readArray(requireNonNull(plan)) : reader.read(requireNonNull(plan));
  }
}
