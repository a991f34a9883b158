package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.StateGraph;
import solve.puzzle.Amount;
import solve.puzzle.Counter;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Variable;
import solve.referee.Trace;

/**
 * Outcomes and graphs as the fields of a JSON object. Scripts rely on these keys: add, but never
 * rename or remove.
 */
public final class AnswerJson {
  /** A traveller may be written this many times in one load, even if the cast has fewer. */
  private static final int MAX_REPEATS = 9;

  private AnswerJson() {}

  /** An outcome, with its steps if the plan was asked for. Each may have the places after it. */
  public static Json.Fields outcome(Outcome outcome, Question question, boolean withPlaces) {
    return json -> {
      summary(json, outcome);
      Json.number(json, "capacity", outcome.puzzle().boat().capacity());
      if (question.least() == Question.BoatLimit.SEATS) {
        Json.number(json, "seats", outcome.puzzle().boat().seats());
      }
      if (question.least() == Question.BoatLimit.ROWERS && outcome instanceof Outcome.Solved) {
        writeRowers(json, outcome.puzzle());
      }
      if (question.count() && !(outcome instanceof Outcome.GaveUp)) {
        json.writeStringField("count", count(outcome));
      }
      if (outcome instanceof Outcome.Solved solved && question.detail() == Question.Detail.PLAN) {
        steps(json, solved.puzzle(), solved.trace(), withPlaces);
      } else if (outcome instanceof Outcome.GaveUp gaveUp) {
        json.writeStringField("limit", gaveUp.limit().keyword());
        bestSoFar(json, gaveUp, question.detail() == Question.Detail.PLAN, withPlaces);
      }
    };
  }

  private static void bestSoFar(
      JsonGenerator json, Outcome.GaveUp gaveUp, boolean withSteps, boolean withPlaces)
      throws IOException {
    Json.number(json, "at-least", gaveUp.atLeast());
    Trace best = gaveUp.best();
    if (best != null && withSteps) {
      json.writeObjectFieldStart("best");
      json.writeNumberField("crossings", best.size());
      amounts(json, Amount.of(gaveUp.puzzle(), best.score()));
      steps(json, gaveUp.puzzle(), best, withPlaces);
      json.writeEndObject();
    }
  }

  /** The names of those who can row. A crowd is named once. */
  static List<String> rowers(Puzzle puzzle) {
    return Arrays.stream(puzzle.rowers().members())
        .mapToObj(one -> puzzle.cast().get(one).name())
        .toList();
  }

  static void writeRowers(JsonGenerator json, Puzzle puzzle) throws IOException {
    json.writeArrayFieldStart("rowers");
    for (String name : rowers(puzzle)) {
      json.writeString(name);
    }
    json.writeEndArray();
  }

  /** The outcome of work that was stopped before the puzzle was read. */
  public static Json.Fields limit(String limit) {
    return json -> {
      json.writeStringField("status", "limit");
      json.writeStringField("limit", limit);
    };
  }

  /** The status, and what a solution adds up to. */
  public static void summary(JsonGenerator json, Outcome outcome) throws IOException {
    json.writeStringField("status", outcome.status());
    if (outcome instanceof Outcome.Solved solved) {
      json.writeNumberField("crossings", solved.crossings());
      amounts(json, Amount.of(solved.puzzle(), solved.score()));
    }
  }

  /** The number of shortest solutions in an outcome that was counted, which is empty at a limit. */
  public static String count(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return String.valueOf(solved.count());
    }
    return outcome instanceof Outcome.Unsolvable ? "0" : "";
  }

  private static void steps(JsonGenerator json, Puzzle puzzle, Trace trace, boolean withPlaces)
      throws IOException {
    json.writeArrayFieldStart("steps");
    if (withPlaces) {
      trace.forEachPosition(
          (position, step) -> {
            if (step > 0) {
              Json.Fields crossing = step(puzzle, trace.crossing(step), List.of());
              Json.object(json, crossing.and(places(puzzle, position)));
            }
          });
    } else {
      for (Crossing crossing : trace.plan().crossings()) {
        Json.object(json, step(puzzle, crossing, List.of()));
      }
    }
    json.writeEndArray();
  }

  /** Every state and every crossing between two states. */
  public static Json.Fields graph(StateGraph graph) {
    return json -> {
      json.writeStringField("title", graph.puzzle().story().heading());
      json.writeArrayFieldStart("states");
      for (int state = 0; state < graph.size(); state++) {
        state(json, graph, state);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("edges");
      for (int state = 0; state < graph.size(); state++) {
        for (StateGraph.Edge edge : graph.edgesFrom(state)) {
          edge(json, graph, edge);
        }
      }
      json.writeEndArray();
    };
  }

  private static void state(JsonGenerator json, StateGraph graph, int state) throws IOException {
    Puzzle puzzle = graph.puzzle();
    Position position = graph.position(state);
    json.writeStartObject();
    json.writeNumberField("id", state);
    json.writeStringField(
        "boat", puzzle.hasBoatsEverywhere() ? null : puzzle.river().name(position.boat()));
    places(puzzle, position).writeTo(json);
    json.writeNumberField("depth", graph.depth(state));
    json.writeBooleanField("start", state == 0);
    json.writeBooleanField("goal", graph.isGoal(state));
    json.writeBooleanField("shortest", graph.isOnPath(state));
    json.writeEndObject();
  }

  private static void edge(JsonGenerator json, StateGraph graph, StateGraph.Edge edge)
      throws IOException {
    json.writeStartObject();
    json.writeNumberField("from", edge.from());
    json.writeNumberField("to", edge.to());
    aboard(json, graph.puzzle(), edge.load(), List.of());
    amounts(json, GraphDot.amounts(graph, edge));
    json.writeBooleanField("shortest", edge.onPath());
    json.writeEndObject();
  }

  static void amounts(JsonGenerator json, List<Amount> amounts) throws IOException {
    for (Amount amount : amounts) {
      Json.number(json, amount.name(), amount.value());
    }
  }

  static Json.Fields step(Puzzle puzzle, Crossing crossing, List<String> unknownNames) {
    return json -> {
      json.writeStringField("from", puzzle.river().name(crossing.from()));
      json.writeStringField("to", puzzle.river().name(crossing.to()));
      aboard(json, puzzle, crossing.load(), unknownNames);
    };
  }

  /** A name for each one aboard. A plan's absurd count is one string, as in "1000000 servant". */
  private static void aboard(
      JsonGenerator json, Puzzle puzzle, Party load, List<String> unknownNames) throws IOException {
    json.writeArrayFieldStart("aboard");
    for (Party.Entry entry : load) {
      Traveller traveller = puzzle.cast().get(entry.traveller());
      if (entry.count() > Math.max(traveller.count(), MAX_REPEATS)) {
        json.writeString(entry.count() + " " + traveller.name());
        continue;
      }
      for (int copy = 0; copy < entry.count(); copy++) {
        json.writeString(traveller.name());
      }
    }
    for (String name : unknownNames) {
      json.writeString(name);
    }
    json.writeEndArray();
  }

  /** Who is at each place, and the counters and the trips made if the puzzle has any. */
  public static Json.Fields places(Puzzle puzzle, Position position) {
    return json -> {
      json.writeObjectFieldStart("places");
      for (int place = 0; place < puzzle.river().size(); place++) {
        counts(json, puzzle.river().name(place), puzzle, position.at(place));
      }
      json.writeEndObject();
      if (!puzzle.counters().isEmpty()) {
        json.writeObjectFieldStart("counters");
        for (Counter counter : puzzle.counters()) {
          counter(json, puzzle, counter.variable(), position.counters());
        }
        json.writeEndObject();
      }
      if (puzzle.limitsTrips()) {
        counts(json, "trips", puzzle, position.tripsMade());
      }
    };
  }

  /** A number, or with {@code each} an object from names to numbers. */
  private static void counter(
      JsonGenerator json, Puzzle puzzle, Variable counter, List<Long> values) throws IOException {
    int index = counter.first();
    if (counter.each() == null) {
      json.writeNumberField(counter.name(), values.get(index));
      return;
    }
    json.writeObjectFieldStart(counter.name());
    for (int member : counter.members()) {
      json.writeNumberField(puzzle.cast().get(member).name(), values.get(index++));
    }
    json.writeEndObject();
  }

  private static void counts(JsonGenerator json, String key, Puzzle puzzle, Party party)
      throws IOException {
    json.writeObjectFieldStart(key);
    for (Party.Entry entry : party) {
      json.writeNumberField(puzzle.cast().get(entry.traveller()).name(), entry.count());
    }
    json.writeEndObject();
  }
}
