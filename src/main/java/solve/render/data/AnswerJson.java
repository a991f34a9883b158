package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.referee.Fault;
import solve.solver.Outcome;
import solve.solver.Verdict;

/** Outcomes and verdicts as JSON. Scripts rely on these keys: add, but never rename or remove. */
public final class AnswerJson {
  private AnswerJson() {}

  public static void outcome(Outcome outcome, boolean counted, PrintWriter out) {
    Json.line(
        out,
        json -> {
          summary(json, outcome, true, counted);
          if (outcome instanceof Outcome.Solved solved) {
            json.writeArrayFieldStart("steps");
            for (Crossing crossing : solved.plan().crossings()) {
              Json.step(json, solved.puzzle(), crossing, List.of());
            }
            json.writeEndArray();
          } else if (outcome instanceof Outcome.GaveUp gaveUp) {
            json.writeStringField("limit", gaveUp.limit());
          }
        });
  }

  public static void summary(
      JsonGenerator json, Outcome outcome, boolean withCapacity, boolean counted)
      throws IOException {
    json.writeStringField("status", outcome.status());
    if (outcome instanceof Outcome.Solved solved) {
      json.writeNumberField("crossings", solved.crossings());
      Json.number(json, "time", solved.puzzle().scoring().timed() ? solved.score().time() : null);
    }
    Json.number(json, "capacity", withCapacity ? outcome.puzzle().boat().capacity() : null);
    if (counted && !(outcome instanceof Outcome.GaveUp)) {
      json.writeStringField("count", count(outcome));
    }
  }

  /** The number of shortest solutions in an outcome that was counted, which is empty at a limit. */
  public static String count(Outcome outcome) {
    return outcome instanceof Outcome.Solved solved
        ? String.valueOf(solved.count())
        : outcome instanceof Outcome.Unsolvable ? "0" : "";
  }

  public static void verdict(Verdict verdict, PrintWriter out) {
    Json.line(out, json -> verdict(json, verdict));
  }

  /** The verdict on a line of a batch, whose id is already JSON. */
  public static void batchVerdict(String id, long line, Verdict verdict, PrintWriter out) {
    Json.line(
        out,
        json -> {
          label(json, id, line);
          verdict(json, verdict);
        });
  }

  /** A line of a batch that could not be judged. */
  public static void batchRefusal(
      String id, long line, String verdict, String reason, PrintWriter out) {
    Json.line(
        out,
        json -> {
          label(json, id, line);
          json.writeStringField("verdict", verdict);
          json.writeStringField("reason", reason);
        });
  }

  private static void label(JsonGenerator json, String id, long line) throws IOException {
    json.writeFieldName("id");
    json.writeRawValue(id);
    json.writeNumberField("line", line);
  }

  private static void verdict(JsonGenerator json, Verdict verdict) throws IOException {
    Puzzle puzzle = verdict.puzzle();
    Verdict.Best best = verdict.best();
    json.writeStringField("verdict", verdict.kind().keyword());
    json.writeFieldName("solvable");
    if (best.limit() == null) {
      json.writeBoolean(best.solvable());
    } else {
      json.writeNull();
    }
    json.writeNumberField("crossings", verdict.attempt().steps().size());
    Json.number(
        json, "fewest", best.solvable() ? BigDecimal.valueOf(best.score().crossings()) : null);
    if (puzzle.scoring().objective() == Objective.TIME) {
      Json.number(json, "time", verdict.score().time());
      Json.number(json, "least-time", best.solvable() ? best.score().time() : null);
    }
    Fault fault = verdict.fault();
    if (fault != null) {
      json.writeNumberField("step", fault.step());
      json.writeStringField("fault", fault.kind().keyword());
      json.writeStringField("reason", fault.reason());
    }
    Verdict.Hint hint = verdict.hint();
    if (hint != null) {
      json.writeFieldName("next");
      Json.step(json, puzzle, hint.next(), List.of());
      json.writeNumberField("remaining", hint.remaining());
    }
    json.writeArrayFieldStart("steps");
    for (Attempt.Step step : verdict.attempt().steps()) {
      Json.step(json, puzzle, step.crossing(), step.strangers());
    }
    json.writeEndArray();
  }
}
