package solve.read.plan;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.token.Span;
import solve.read.plan.token.Vocabulary;
import solve.read.source.InputException;

/** The JSON that {@code solve} prints, and other JSON that a plan may come in. */
final class JsonPlan {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  /** For what other programs write: Python's quotes and NaN, and Markdown's {@code \_}. */
  private static final JsonFactory LENIENT =
      JSON.rebuild()
          .disable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
          .build();

  private static final Set<String> REQUEST_KEYS =
      Set.of("id", "set", "puzzle", "capacity", "seats", "rowers", "landing");
  private static final Set<String> ANSWER_KEYS =
      Set.of("moves", "plan", "answer", "final_answer", "solution");
  private static final Attempt.Notation NOTATION = new Attempt.Notation("steps", "steps", true);

  private static final String EXAMPLE =
      "write each step like {\"from\": \"near\", \"to\": \"far\", \"aboard\": [\"A\"]}";

  private final Span all;
  private final Vocabulary vocabulary;
  private final ListedSteps steps;
  private final JsonParser json;

  /** Whether the text has shown itself to be this notation, so that a fault in it is an error. */
  private boolean ours;

  private JsonPlan(Span all, Vocabulary vocabulary, JsonParser json) {
    this.all = all;
    this.vocabulary = vocabulary;
    this.steps = new ListedSteps(vocabulary);
    this.json = json;
  }

  /** Returns null if the text is not an object with steps, or with the status of no solution. */
  static @Nullable Attempt read(Span all, Vocabulary vocabulary) {
    Span json = withoutFence(all);
    if (json.startsWith("[") && json.from(1).skipBlanks().startsWith("{\"from\"")) {
      return readSteps(json, vocabulary);
    }
    return json.startsWith("{") ? read(json, vocabulary, true) : null;
  }

  private static Span withoutFence(Span text) {
    boolean fenced = text.startsWith("```") && text.lastLine().is("```");
    return fenced ? text.nextLine().before(text.lastLine()).trimmed() : text;
  }

  /** Refuses the lines of a batch, which would otherwise get one verdict for them all. */
  static void refuseBatch(Span all) {
    List<String> first = keys(all.firstLine());
    if (first == null) {
      return;
    }
    boolean isRequest = first.contains("plan") && first.stream().anyMatch(REQUEST_KEYS::contains);
    // A line that is broken, as some in a batch may be, still begins like the others.
    boolean hasMore =
        all.nextLine().startsWith("{\"") && !first.contains("steps") && !first.contains("status");
    if (isRequest || hasMore) {
      throw all.error(
          "this is JSON Lines, with a request on each line, and not one plan",
          "add --batch to get a verdict for each line");
    }
  }

  /** The keys of a text that is one object, or null. */
  private static @Nullable List<String> keys(Span text) {
    if (!text.startsWith("{")) {
      return null;
    }
    List<String> keys = new ArrayList<>();
    try (JsonParser json = LENIENT.createParser(text.text())) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        keys.add(key);
        json.nextToken();
        json.skipChildren();
      }
      return json.nextToken() == null ? keys : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** The text in a reply such as {@code {"answer": "bc; b"}}, or null if it is no such object. */
  static @Nullable String quotedAnswer(Span all) {
    Span text = withoutFence(all);
    if (!text.startsWith("{")) {
      return null;
    }
    String answer = null;
    int answers = 0;
    try (JsonParser json = LENIENT.createParser(text.text())) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        JsonToken value = json.nextToken();
        if (ANSWER_KEYS.contains(key) && value != JsonToken.VALUE_NULL) {
          answer = value == JsonToken.VALUE_STRING ? json.getText() : null;
          answers++;
        }
        json.skipChildren();
      }
      return answers == 1 && json.nextToken() == null ? answer : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** Decodes a string with its quotes, or returns null if an escape in it is malformed. */
  static @Nullable String decode(Span quoted) {
    try (JsonParser json = LENIENT.createParser(quoted.text())) {
      return json.nextTextValue();
    } catch (IOException e) {
      return null;
    }
  }

  static Attempt readSteps(Span all, Vocabulary vocabulary) {
    return requireNonNull(read(all, vocabulary, false));
  }

  private static @Nullable Attempt read(Span all, Vocabulary vocabulary, boolean isObject) {
    try (JsonParser json = JSON.createParser(all.text())) {
      return new JsonPlan(all, vocabulary, json).read(isObject);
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
      steps.cross(from, to);
    }
    return steps.attempt(NOTATION);
  }

  private boolean board() throws IOException {
    require(JsonToken.START_ARRAY);
    while (json.nextToken() != JsonToken.END_ARRAY) {
      require(JsonToken.VALUE_STRING);
      steps.board(json.getText());
    }
    return true;
  }

  private int place() throws IOException {
    require(JsonToken.VALUE_STRING);
    int place = vocabulary.place(json.getText());
    if (place < 0) {
      throw here()
          .error(
              "unknown place " + InputException.quote(json.getText()),
              vocabulary.placeAdvice(json.getText()));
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
