package solve.read.batch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static solve.read.source.InputException.quote;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Puzzle;
import solve.read.plan.PlanReader;
import solve.read.puzzle.Change;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.yaml.JsonTree;
import solve.read.yaml.Node;

/**
 * One line of a batch: a puzzle, its settings, and a plan. Any line gives a request, with its id if
 * that could be read. The other methods throw what is wrong with their part of it.
 */
public final class BatchRequest {
  /** The puzzle that a line names: the name of a built-in, or a definition as JSON. */
  public record PuzzleRef(String text, boolean isDefinition) {}

  /** A key and where its value is. Values are decoded on demand, so ignored keys do no harm. */
  record Member(String key, JsonToken token, String line, int start, int end) {
    String raw() {
      return line.substring(start, Math.min(end, line.length()));
    }

    Node tree() {
      return requireNonNull(JsonTree.parse(Source.file(key, raw())));
    }

    /** What a string stands for, or any other value as it was written. */
    String text() {
      if (token != JsonToken.VALUE_STRING) {
        return raw();
      }
      StringReader rest = new StringReader(line);
      try (JsonParser json = JsonTree.JSON.createParser(rest)) {
        rest.skip(start);
        json.nextToken();
        return json.getText();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** Whether the value is null, or the NaN that a table of data has in an empty cell. */
    boolean isMissing() {
      return token == JsonToken.VALUE_NULL || line.startsWith("NaN", start);
    }

    boolean isObject() {
      return token == JsonToken.START_OBJECT;
    }
  }

  private final long line;
  private final List<Member> members = new ArrayList<>();
  private String id = "null";
  private @Nullable InputException problem;
  private @Nullable Settings settings;

  private BatchRequest(long line) {
    this.line = line;
  }

  static BatchRequest bad(long line, String problem, String advice) {
    BatchRequest request = new BatchRequest(line);
    request.problem = new InputException(problem, advice);
    return request;
  }

  static BatchRequest parse(long line, String text) {
    BatchRequest request = new BatchRequest(line);
    request.problem = request.split(text);
    try {
      // An id that comes before a syntax error is still reported.
      request.readId();
      if (request.problem == null) {
        request.settings = new Settings(request.members);
      }
    } catch (InputException e) {
      request.problem = requireNonNullElse(request.problem, e);
    }
    return request;
  }

  /** Finds the members up to the first syntax error, and returns that error if there is one. */
  private @Nullable InputException split(String text) {
    try (JsonParser json = JsonTree.JSON.createParser(text)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        return new InputException(
            "the line must be a JSON object, like {\"plan\": \"Aa; A\"}",
            json.currentToken() == JsonToken.START_ARRAY ? BatchLines.FROM_ARRAY : "");
      }
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        JsonToken token = json.nextToken();
        int start = (int) json.currentTokenLocation().getCharOffset();
        int end;
        if (token == JsonToken.VALUE_STRING) {
          end = JsonTree.stringEnd(text, start);
        } else if (token.isStructStart()) {
          end = (int) json.skipChildren().currentTokenLocation().getCharOffset() + 1;
        } else {
          end = start + json.getTextLength();
        }
        members.add(new Member(key, token, text, start, end));
      }
      // A comma after the object is harmless, and is left when lines are copied from an array.
      String rest = text.substring((int) json.currentLocation().getCharOffset()).strip();
      if (rest.isEmpty() || rest.equals(",")) {
        return null;
      }
      return rest.matches("(?s),?\\s*[{\\[].*")
          ? new InputException("the line has more than one JSON value", "give each its own line")
          : syntaxError(text, text.lastIndexOf(rest.replaceFirst("^,\\s*", "")));
    } catch (JsonParseException e) {
      return syntaxError(text, (int) e.getLocation().getCharOffset());
    } catch (IOException e) {
      return new InputException("the line is nested too deeply", "remove some of the brackets");
    }
  }

  private static InputException syntaxError(String text, int offset) {
    if (text.indexOf(0) >= 0) {
      return new InputException("the line is not UTF-8 text", "save it with the encoding UTF-8");
    }
    if (offset >= text.stripTrailing().length()) {
      return new InputException(
          "the line is not valid JSON, since it ends before its object is closed",
          "write each object on one line");
    }
    String before = text.substring(0, offset).stripTrailing();
    String rest = text.substring(offset);
    String start = "the line is not valid JSON, since at column " + (offset + 1) + " it has ";
    if (rest.startsWith("#") || rest.startsWith("//") || rest.startsWith("/*")) {
      return new InputException(start + "a comment", "delete it, or make it a \"comment\" key");
    }
    if (before.endsWith(",") && (rest.startsWith("}") || rest.startsWith("]"))) {
      return new InputException(start + "a trailing comma before a bracket", "delete that comma");
    }
    return new InputException(
        start + quote(rest),
        "put keys and text in double quotes, with a comma between items and \\n for a line break");
  }

  /** The id is copied into the output, so it must be strict JSON. */
  private void readId() {
    Member member = find("id");
    if (member == null || member.isMissing()) {
      return;
    }
    try (JsonParser json = JsonTree.JSON.createParser(member.raw())) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token.isNumeric() && json.isNaN()) {
          throw new InputException("the \"id\" has " + json.getText() + ", which is not JSON", "");
        }
      }
    } catch (IOException e) {
      throw new InputException("the \"id\" is not valid JSON", "");
    }
    id = member.raw();
  }

  /** The member with a key. One in another case counts only if there is none in lower case. */
  private @Nullable Member find(String key) {
    List<Member> found = members.stream().filter(member -> member.key().equals(key)).toList();
    if (found.isEmpty()) {
      found = members.stream().filter(member -> member.key().equalsIgnoreCase(key)).toList();
    }
    if (found.size() > 1) {
      throw Settings.givenTwice(key);
    }
    return found.isEmpty() ? null : found.get(0);
  }

  public long line() {
    return line;
  }

  /** The id as JSON text, which is {@code null} if there is none. */
  public String id() {
    return id;
  }

  /** The line's own changes to its puzzle. Ask for them first: this refuses a malformed line. */
  public List<Change> changes() {
    return settings().changes();
  }

  /** Refuses a line with a key that was meant to change this puzzle, and did not. */
  public void checkAgainst(Puzzle puzzle) {
    settings().checkAgainst(puzzle);
  }

  private Settings settings() {
    if (problem != null) {
      throw problem;
    }
    return requireNonNull(settings);
  }

  /** The value of a key if it is a string, and otherwise null. */
  public @Nullable String text(String key) {
    settings();
    Member member = find(key);
    return member != null && member.token() == JsonToken.VALUE_STRING ? member.text() : null;
  }

  public PuzzleRef puzzle() {
    settings();
    Member puzzle = find("puzzle");
    if (puzzle == null || !(puzzle.token() == JsonToken.VALUE_STRING || puzzle.isObject())) {
      throw new InputException(
          "the line needs a \"puzzle\"", "give a built-in's name, or a definition as an object");
    }
    return new PuzzleRef(puzzle.text(), puzzle.isObject());
  }

  /** In a batch about one puzzle, a line must have a plan, and must not name another puzzle. */
  public void requireOnlyPlan(Set<String> otherNames) {
    for (Member member : members) {
      if (member.key().equalsIgnoreCase("puzzle")
          && (member.isObject() || otherNames.contains(member.text()))) {
        String own =
            member.isObject() ? "has its own \"puzzle\"" : "is for " + quote(member.text());
        String problem = "the line " + own + ", but 'check' judges every line on one puzzle";
        throw new InputException(problem, "use 'solve batch' to judge each line on its own puzzle");
      }
    }
    if (!hasPlan()) {
      throw needsPlan();
    }
  }

  /** Whether there is a plan to judge, even if it is only null. */
  public boolean hasPlan() {
    Member plan = find("plan");
    Set<JsonToken> allowed = Set.of(JsonToken.VALUE_STRING, JsonToken.START_ARRAY);
    if (plan != null && !plan.isMissing() && !allowed.contains(plan.token())) {
      throw needsPlan();
    }
    return plan != null;
  }

  private static InputException needsPlan() {
    return new InputException("the line needs a \"plan\", as text or as a list", "");
  }

  /** Reads the plan of a line that has one. An error here is the plan's, and not the request's. */
  public Attempt attempt(PlanReader reader) {
    Member plan = requireNonNull(find("plan"));
    if (plan.isMissing()) {
      throw new InputException("the plan is " + plan.raw() + ", so there is nothing to judge", "");
    }
    return reader.read(Source.file("plan", plan.text()));
  }
}
