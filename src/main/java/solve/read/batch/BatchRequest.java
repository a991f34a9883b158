package solve.read.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Puzzle;
import solve.read.plan.PlanReader;
import solve.read.puzzle.Change;
import solve.read.source.InputException;
import solve.read.source.Source;

/**
 * One line of a batch: a puzzle, its settings, and a plan. Any line gives a request, with its id if
 * that could be read. The other methods throw what is wrong with their part of it.
 */
public final class BatchRequest {
  /**
   * The puzzle that a line names.
   *
   * @param text the name of a built-in, or a definition as JSON
   */
  public record PuzzleRef(String text, boolean isDefinition) {}

  private final long line;
  private final List<JsonMember> members = new ArrayList<>();
  private String id = "null";
  private @Nullable InputException problem;
  private @Nullable Settings settings;

  private BatchRequest(long line) {
    this.line = line;
  }

  static BatchRequest bad(long line, String problem) {
    BatchRequest request = new BatchRequest(line);
    request.problem = new InputException(problem, "");
    return request;
  }

  static BatchRequest parse(long line, String text) {
    BatchRequest request = new BatchRequest(line);
    request.read(text, () -> request.split(text));
    request.read(text, request::readId);
    request.read(text, () -> request.settings = new Settings(request.members));
    return request;
  }

  private interface Part {
    void read() throws IOException;
  }

  /** Reads a part of the line, and keeps the first problem. */
  private void read(String text, Part part) {
    InputException found;
    try {
      part.read();
      return;
    } catch (InputException e) {
      found = e;
    } catch (JsonProcessingException e) {
      String cause = e.getOriginalMessage().replaceAll("(?s) \\(start marker.*|\\R.*", "");
      found =
          new InputException(
              text.indexOf(0) >= 0
                  ? "the line is not UTF-8 text"
                  : "the line is not valid JSON: " + cause,
              "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (problem == null) {
      problem = found;
    }
  }

  private void split(String text) throws IOException {
    try (JsonParser json = JsonMember.JSON.createParser(text)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw new InputException("the line must be a JSON object, like {\"plan\": \"Aa; A\"}", "");
      }
      JsonMember.readAll(json, text, 0, members);
      if (json.nextToken() != null) {
        throw new InputException("the line has more than one JSON value", "");
      }
    }
  }

  /** The id is copied into the output, so it must be strict JSON. */
  private void readId() throws IOException {
    JsonMember member = find("id");
    if (member == null || member.isMissing()) {
      return;
    }
    String raw = member.raw();
    try (JsonParser json = JsonMember.JSON.createParser(raw)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token.isNumeric() && json.isNaN()) {
          throw new InputException("the \"id\" has " + json.getText() + ", which is not JSON", "");
        }
      }
    }
    id = raw.replace('\r', ' ');
  }

  /** The member with a key. One in another case counts only if there is none in lower case. */
  private @Nullable JsonMember find(String key) {
    List<JsonMember> found = members.stream().filter(member -> member.key().equals(key)).toList();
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
    if (problem != null) {
      throw problem;
    }
    return requireNonNull(settings).changes();
  }

  /** Refuses a line with a key that was meant to change this puzzle, and did not. */
  public void checkAgainst(Puzzle puzzle) {
    requireNonNull(settings).checkAgainst(puzzle.story().settings());
  }

  public PuzzleRef puzzle() {
    JsonMember puzzle = find("puzzle");
    if (puzzle == null || !(puzzle.isText() || puzzle.isObject())) {
      throw new InputException(
          "the line needs a \"puzzle\"", "give a built-in's name, or a definition as an object");
    }
    return new PuzzleRef(content(puzzle), puzzle.isObject());
  }

  /** Whether there is a plan to judge, be it only null. */
  public boolean hasPlan() {
    JsonMember plan = find("plan");
    if (plan != null && !(plan.isText() || plan.isList() || plan.isMissing())) {
      throw needsPlan();
    }
    return plan != null;
  }

  public static InputException needsPlan() {
    return new InputException("the line needs a \"plan\", as text or as a list", "");
  }

  /** Reads the plan of a line that has one. An error here is the plan's, and not the request's. */
  public Attempt attempt(PlanReader reader) {
    JsonMember plan = requireNonNull(find("plan"));
    if (plan.isMissing()) {
      throw new InputException(
          "the plan is " + plan.literal() + ", so there is nothing to judge", "");
    }
    Source source = Source.file("plan", content(plan));
    return plan.isList() ? reader.readArray(source) : reader.read(source);
  }

  private static String content(JsonMember member) {
    try {
      return member.isText() ? member.text() : member.raw();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
