package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.Verdict;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Scoring;
import solve.referee.Fault;

/**
 * Outcomes and verdicts as the fields of a JSON object. Scripts rely on these keys: add, but never
 * rename or remove.
 */
public final class AnswerJson {
  private AnswerJson() {}

  /** An outcome with its steps, each of which may also have the places after it. */
  public static Json.Fields outcome(Outcome outcome, Question question, boolean withPlaces) {
    return json -> {
      summary(json, outcome);
      Json.number(json, "capacity", outcome.puzzle().boat().capacity());
      if (question.least() == Question.BoatLimit.SEATS) {
        Json.number(json, "seats", outcome.puzzle().boat().seats());
      }
      count(json, outcome, question);
      if (outcome instanceof Outcome.Solved solved) {
        steps(json, solved, withPlaces);
      } else if (outcome instanceof Outcome.GaveUp gaveUp) {
        json.writeStringField("limit", gaveUp.limit());
      }
    };
  }

  /** The outcome of work that was stopped before there was a puzzle to speak of. */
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
      Json.timeAndCost(json, solved.puzzle(), solved.score());
    }
  }

  public static void count(JsonGenerator json, Outcome outcome, Question question)
      throws IOException {
    if (question.count() && !(outcome instanceof Outcome.GaveUp)) {
      json.writeStringField("count", count(outcome));
    }
  }

  /** The number of shortest solutions in an outcome that was counted, which is empty at a limit. */
  public static String count(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return String.valueOf(solved.count());
    }
    return outcome instanceof Outcome.Unsolvable ? "0" : "";
  }

  private static void steps(JsonGenerator json, Outcome.Solved solved, boolean withPlaces)
      throws IOException {
    Puzzle puzzle = solved.puzzle();
    json.writeArrayFieldStart("steps");
    if (withPlaces) {
      solved
          .trace()
          .forEachPosition(
              (position, step) -> {
                if (step > 0) {
                  Json.Fields crossing =
                      Json.step(puzzle, solved.trace().crossing(step), List.of());
                  Json.object(json, crossing.and(Json.places(puzzle, position)));
                }
              });
    } else {
      for (Crossing crossing : solved.plan().crossings()) {
        Json.object(json, Json.step(puzzle, crossing, List.of()));
      }
    }
    json.writeEndArray();
  }

  /** What an answer in a batch opens with. The id is already JSON. */
  public static Json.Fields batchLine(String id, long line) {
    return json -> {
      json.writeFieldName("id");
      json.writeRawValue(id);
      json.writeNumberField("line", line);
    };
  }

  /** The verdict on what could not be judged. */
  public static Json.Fields refusal(String verdict, String reason) {
    return json -> {
      json.writeStringField("verdict", verdict);
      json.writeStringField("reason", reason);
    };
  }

  /** The verdict on a plan whose judging met a limit. */
  public static Json.Fields unjudged(String limit) {
    return refusal("limit", "gave up at the limit of " + limit)
        .and(json -> json.writeNullField("solvable"));
  }

  /** Searches for the best first, so that no failure can come in the middle of the writing. */
  public static Json.Fields verdict(Verdict verdict, @Nullable Integer closest) {
    Puzzle puzzle = verdict.puzzle();
    Verdict.Best best = verdict.best();
    return json -> {
      json.writeStringField("verdict", verdict.kind().keyword());
      json.writeFieldName("solvable");
      if (best.limit() == null) {
        json.writeBoolean(best.solvable());
      } else {
        json.writeNull();
      }
      scores(json, verdict, best);
      Fault fault = verdict.fault();
      if (fault != null) {
        json.writeNumberField("step", fault.step());
        json.writeStringField("fault", fault.kind().keyword());
        json.writeStringField("reason", fault.reason());
      }
      Verdict.Hint hint = verdict.hint();
      if (hint != null) {
        json.writeFieldName("next");
        Json.object(json, Json.step(puzzle, hint.next(), List.of()));
        json.writeNumberField("remaining", hint.remaining());
      }
      if (closest != null) {
        json.writeNumberField("closest", closest);
      }
      json.writeStringField("notation", verdict.attempt().notation().keyword());
      json.writeArrayFieldStart("steps");
      for (Attempt.Step step : verdict.attempt().steps()) {
        Json.object(json, Json.step(puzzle, step.crossing(), step.strangers()));
      }
      json.writeEndArray();
    };
  }

  /** The plan's score beside the best. */
  private static void scores(JsonGenerator json, Verdict verdict, Verdict.Best best)
      throws IOException {
    Scoring scoring = verdict.puzzle().scoring();
    json.writeNumberField("crossings", verdict.attempt().steps().size());
    if (best.solvable()) {
      json.writeNumberField("fewest", best.score().crossings());
    }
    if (scoring.objective() == Objective.TIME) {
      Json.number(json, "time", verdict.score().time());
    }
    if (scoring.cost() != null) {
      Json.number(json, "cost", verdict.score().cost());
    }
    if (best.solvable() && scoring.objective() != Objective.CROSSINGS) {
      Json.number(
          json, "least-" + scoring.objective().keyword(), scoring.objective().of(best.score()));
    }
  }
}
