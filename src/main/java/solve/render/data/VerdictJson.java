package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Verdict;
import solve.answer.Verdict.Best;
import solve.budget.Limit;
import solve.puzzle.Amount;
import solve.puzzle.Attempt;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;

/** Verdicts as the fields of a JSON object. Scripts rely on these keys: add, but never remove. */
public final class VerdictJson {
  private VerdictJson() {}

  /** The verdict on a request or a plan that could not be read. */
  public static Json.Fields refusal(String verdict, String reason) {
    return json -> {
      json.writeStringField("verdict", verdict);
      json.writeStringField("reason", reason);
    };
  }

  /** The verdict on a plan whose judging met a limit. */
  public static Json.Fields unjudged(Limit limit) {
    return refusal("limit", "gave up at the limit of " + limit.keyword())
        .and(json -> json.writeNullField("solvable"));
  }

  /** A verdict. Its searches run now, so that a failure cannot cut the line short. */
  public static Json.Fields of(Verdict verdict, @Nullable Integer closest) {
    Puzzle puzzle = verdict.puzzle();
    Best best = verdict.best();
    Best hint = verdict.kind() == Verdict.Kind.UNFINISHED ? verdict.hint() : null;
    return json -> {
      json.writeStringField("verdict", verdict.kind().keyword());
      hasPlan(json, "solvable", best);
      scores(json, verdict, best);
      Fault fault = verdict.fault();
      if (fault != null) {
        json.writeNumberField("step", fault.step());
        json.writeStringField("fault", fault.kind().keyword());
        json.writeStringField("reason", fault.reason());
      }
      if (hint != null) {
        hasPlan(json, "finishable", hint);
        if (hint.next() != null && hint.score() != null) {
          json.writeFieldName("next");
          Json.object(json, AnswerJson.step(puzzle, hint.next(), List.of()));
          json.writeNumberField("remaining", hint.score().crossings());
        }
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

  private static void hasPlan(JsonGenerator json, String key, Best best) throws IOException {
    if (best.score() == null && best.limit() != null) {
      json.writeNullField(key);
    } else {
      json.writeBooleanField(key, best.score() != null);
    }
  }

  /** The plan's score beside the best. */
  private static void scores(JsonGenerator json, Verdict verdict, Best best) throws IOException {
    Objective objective = verdict.puzzle().scoring().objective();
    Score proven = best.proven();
    json.writeNumberField("crossings", verdict.attempt().steps().size());
    if (proven != null) {
      json.writeNumberField("fewest", proven.crossings());
    }
    if (objective == Objective.TIME) {
      Json.number(json, "time", verdict.score().time());
    }
    if (verdict.puzzle().scoring().cost() != null) {
      Json.number(json, "cost", verdict.score().cost());
    }
    if (proven != null && objective != Objective.CROSSINGS) {
      Json.number(json, "least-" + objective.keyword(), objective.of(proven));
    }
    if (best.limit() != null) {
      Json.number(json, "at-least", best.atLeast());
    }
    if (best.limit() != null && best.score() != null) {
      json.writeObjectFieldStart("best");
      json.writeNumberField("crossings", best.score().crossings());
      AnswerJson.amounts(json, Amount.of(verdict.puzzle(), best.score()));
      json.writeEndObject();
    }
  }
}
