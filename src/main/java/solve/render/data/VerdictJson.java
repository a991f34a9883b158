package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Verdict;
import solve.puzzle.Attempt;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Scoring;
import solve.referee.Fault;

/** Verdicts as the fields of a JSON object. Scripts rely on these keys: add, but never remove. */
public final class VerdictJson {
  private VerdictJson() {}

  /** The first fields of an answer in a batch. The id is already JSON. */
  public static Json.Fields batchLine(String id, long line) {
    return json -> {
      json.writeFieldName("id");
      json.writeRawValue(id);
      json.writeNumberField("line", line);
    };
  }

  /** The verdict on a request or a plan that could not be read. */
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

  /** A verdict. The best score is searched for now, so that a failure cannot cut the line short. */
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
        Json.object(json, AnswerJson.step(puzzle, hint.next(), List.of()));
        json.writeNumberField("remaining", hint.remaining());
      }
      if (closest != null) {
        json.writeNumberField("closest", closest);
      }
      json.writeStringField("notation", verdict.attempt().notation().keyword());
      json.writeArrayFieldStart("steps");
      for (Attempt.Step step : verdict.attempt().steps()) {
        Json.object(json, AnswerJson.step(puzzle, step.crossing(), step.strangers()));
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
