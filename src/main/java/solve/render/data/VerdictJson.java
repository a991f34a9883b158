package solve.render.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Verdict;
import solve.answer.Verdict.Best;
import solve.budget.Limit;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Scoring;
import solve.referee.Fault;

/** Verdicts as JSON. Scripts rely on these keys: add, but never remove. */
public final class VerdictJson {
  /** The verdict on a request or a plan that could not be read. */
  public static Json refusal(String verdict, String reason) {
    return new Json().put("verdict", verdict).put("reason", reason);
  }

  /** The verdict on a plan whose judging met a limit. */
  public static Json unjudged(Limit limit) {
    return refusal("limit", "gave up at the limit of " + limit.keyword())
        .put("solvable", Json.NULL);
  }

  public static Json of(Verdict verdict, @Nullable Integer closest) {
    Puzzle puzzle = verdict.puzzle();
    Best best = verdict.best();
    Json json = new Json().put("verdict", verdict.kind().keyword()).put("solvable", hasPlan(best));
    addScores(json, verdict, best);
    Fault fault = verdict.fault();
    if (fault != null) {
      json.put("step", fault.step())
          .put("fault", fault.kind().keyword())
          .put("reason", fault.reason());
    }
    Best hint = verdict.kind() == Verdict.Kind.UNFINISHED ? verdict.hint() : null;
    if (hint != null) {
      json.put("finishable", hasPlan(hint));
      if (hint.next() != null && hint.score() != null) {
        json.put("next", AnswerJson.step(puzzle, hint.next(), List.of()));
        json.put("remaining", hint.score().crossings());
      }
    }
    return json.put("closest", closest)
        .put("notation", verdict.attempt().notation().keyword())
        .put(
            "steps",
            verdict.attempt().steps().stream()
                .map(step -> AnswerJson.step(puzzle, step.crossing(), step.strangers())));
  }

  private static Object hasPlan(Best best) {
    return best.score() == null && best.limit() != null ? Json.NULL : best.score() != null;
  }

  /** The plan's score beside the best. */
  private static void addScores(Json json, Verdict verdict, Best best) {
    Scoring scoring = verdict.puzzle().scoring();
    Objective objective = scoring.objective();
    Score proven = best.proven();
    json.put("crossings", verdict.attempt().steps().size())
        .put("fewest", proven == null ? null : proven.crossings())
        .put("time", objective == Objective.TIME ? verdict.score().time() : null)
        .put("cost", scoring.cost() == null ? null : verdict.score().cost());
    if (proven != null && objective != Objective.CROSSINGS) {
      json.put("least-" + objective.keyword(), objective.of(proven));
    }
    if (best.limit() != null) {
      json.put("at-least", best.atLeast());
      json.put(
          "best", best.score() == null ? null : AnswerJson.score(verdict.puzzle(), best.score()));
    }
  }
}
