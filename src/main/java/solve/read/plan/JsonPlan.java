package solve.read.plan;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import solve.puzzle.Attempt;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.yaml.JsonTree;

/** Reads the JSON that {@code solve} prints, and other JSON that a plan may come in. */
record JsonPlan(Text all, Parser parser, JsonParser json) {
  /** The start of an object, or of a list of objects. */
  static final Pattern START = Pattern.compile("(\\[\\s*+)?\\{\\s*+([\"'])[^\"'\\n]*+\\2\\s*+:");

  /** Also takes what other programs write: Python's quotes and Markdown's {@code \_}. */
  private static final JsonFactory JSON =
      JsonTree.JSON
          .rebuild()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
          .build();

  private static final Set<String> REQUEST_KEYS =
      Set.of("id", "set", "puzzle", "capacity", "seats", "rowers", "landing");
  private static final Set<String> ANSWER_KEYS =
      Set.of("steps", "moves", "plan", "answer", "final_answer", "solution");
  private static final Attempt.Notation NOTATION = new Attempt.Notation("steps", "steps", true);
  private static final String EXAMPLE =
      "write each step like {\"from\": \"near\", \"to\": \"far\", \"aboard\": [\"A\"]}";

  /** Reads a text that is one object, or one list of steps. */
  static Attempt read(Text all, Parser parser, Reply reply) {
    try (JsonParser json = JSON.createParser(all.string())) {
      JsonPlan plan = new JsonPlan(all, parser, json);
      return json.nextToken() == JsonToken.START_ARRAY ? plan.steps() : plan.object(reply);
    } catch (IOException e) {
      long offset = e instanceof JsonParseException bad ? bad.getLocation().getCharOffset() : 0;
      throw all.from(all.start() + (int) offset)
          .error("the JSON is malformed or cut off", "give the whole object");
    }
  }

  /** A string without its quotes and escapes. If an escape is malformed, it is left as it is. */
  static String decode(String quoted) {
    String inside = quoted.substring(1, Math.max(1, quoted.length() - 1));
    if (inside.indexOf('\\') < 0) {
      return inside.strip();
    }
    try (JsonParser json = JSON.createParser(quoted)) {
      return json.nextTextValue().strip();
    } catch (IOException e) {
      return inside;
    }
  }

  /** The lines of a batch would otherwise get one verdict for them all. */
  static InputException batch(Text line) {
    String advice = "add --batch to get a verdict for each line";
    return line.error("this is JSON Lines, with a request on each line, and not one plan", advice);
  }

  private Attempt object(Reply reply) throws IOException {
    Map<String, String> others = new HashMap<>();
    Map<String, Text> answers = new LinkedHashMap<>();
    Attempt steps = null;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      JsonToken token = json.nextToken();
      Text value = here();
      if (key.equals("best") && token.isStructStart() && "limit".equals(others.get("status"))) {
        steps = object(reply);
      } else if (!ANSWER_KEYS.contains(key) || token.isNumeric() || token == JsonToken.VALUE_NULL) {
        others.put(key, json.getText().toLowerCase(Locale.ROOT));
        json.skipChildren();
      } else if (key.equals("steps") && value.startsWith(START)) {
        steps = steps();
      } else if (token == JsonToken.VALUE_STRING) {
        answers.put(key, Text.of(Source.file(all.source().name(), json.getText())));
      } else {
        json.skipChildren();
        answers.put(key, value.until(here().start() + 1));
      }
    }
    boolean hasPlan = answers.containsKey("plan") || others.containsKey("plan");
    if (hasPlan && others.keySet().stream().anyMatch(REQUEST_KEYS::contains)) {
      throw batch(all);
    }
    List<Attempt> attempts = new ArrayList<>(steps == null ? List.of() : List.of(steps));
    answers.forEach(
        (key, value) -> {
          if (!value.source().equals(all.source())) {
            if (!parser.derives("total", value)) {
              attempts.add(reply.string(value));
            }
          } else if (key.equals("steps") && value.string().matches("\\[\\s*]")) {
            attempts.add(new Attempt(List.of(), false, NOTATION));
          } else {
            attempts.add(reply.list(value));
          }
        });
    return choose(attempts, others);
  }

  /** Of the answers under an object's keys, all that are not empty must be the same. */
  private Attempt choose(List<Attempt> attempts, Map<String, String> others) {
    String verdict = others.getOrDefault("verdict", "");
    String status = others.getOrDefault("status", "");
    // In check's own verdict, "solvable" is the truth about the puzzle, and not a claim.
    boolean isVerdict = others.containsKey("verdict") && others.containsKey("solvable");
    boolean claims =
        isVerdict
            ? verdict.endsWith("impossible") || verdict.equals("limit")
            : Set.of("false", "no").contains(others.getOrDefault("solvable", ""))
                || parser.derives("claim", Text.of(Source.file("status", status)))
                || attempts.stream().anyMatch(Attempt::claimsImpossible);
    List<Attempt> plans = attempts.stream().filter(plan -> !plan.steps().isEmpty()).toList();
    boolean denies = !isVerdict && "true".equals(others.get("solvable"));
    if ((claims && (denies || !plans.isEmpty()))
        || plans.stream().anyMatch(plan -> !plan.steps().equals(plans.get(0).steps()))) {
      throw all.error("the JSON holds two different answers", "give only one");
    }
    if (claims) {
      return Attempt.IMPOSSIBLE;
    }
    if (!plans.isEmpty()) {
      return plans.get(0);
    }
    if (attempts.isEmpty() || !(others.isEmpty() || isVerdict || status.equals("solved"))) {
      String problem = "the JSON holds no steps, and does not claim that there is no solution";
      throw all.error(problem, "give the plan under \"moves\", or write \"solvable\": false");
    }
    return attempts.get(0);
  }

  private Attempt steps() throws IOException {
    MoveList steps = new MoveList(parser);
    while (json.nextToken() != JsonToken.END_ARRAY) {
      Text step = here();
      int from = Vocabulary.UNKNOWN;
      int to = Vocabulary.UNKNOWN;
      boolean isLoaded = false;
      require(JsonToken.START_OBJECT);
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        json.nextToken();
        isLoaded |= key.equals("aboard");
        switch (key) {
          case "from" -> from = place();
          case "to" -> to = place();
          case "aboard" -> board(steps);
          default -> json.skipChildren();
        }
      }
      if (from < 0 || to < 0 || !isLoaded) {
        throw step.error("this step lacks 'from', 'to' or 'aboard'", EXAMPLE);
      }
      steps.cross(from, to);
    }
    return steps.attempt(NOTATION);
  }

  private void board(MoveList steps) throws IOException {
    require(JsonToken.START_ARRAY);
    while (json.nextToken() != JsonToken.END_ARRAY) {
      require(JsonToken.VALUE_STRING);
      steps.board(json.getText());
    }
  }

  private int place() throws IOException {
    require(JsonToken.VALUE_STRING);
    int place = parser.vocabulary.place(json.getText());
    if (place < 0) {
      String advice = parser.vocabulary.places.advice(json.getText());
      throw here().error("unknown place " + InputException.quote(json.getText()), advice);
    }
    return place;
  }

  private void require(JsonToken token) throws IOException {
    if (json.currentToken() != token) {
      throw here().error(InputException.quote(json.getText()) + " is not understood here", EXAMPLE);
    }
  }

  private Text here() {
    return all.from(all.start() + (int) json.currentTokenLocation().getCharOffset());
  }
}
