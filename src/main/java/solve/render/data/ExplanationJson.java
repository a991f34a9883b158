package solve.render.data;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import solve.answer.Explanation;
import solve.answer.Explanation.Choice;
import solve.answer.Outcome;
import solve.answer.Proof;
import solve.answer.Question;
import solve.answer.Tricks;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;

/** An {@link Explanation} as JSON. A part that is too large is left out. */
public final class ExplanationJson {
  public static Json of(Explanation explanation, Question question) {
    Puzzle puzzle = explanation.outcome().puzzle();
    BigInteger count = explanation.count().found();
    Explanation.Solutions solutions = explanation.solutions().found();
    Tricks tricks = explanation.tricks().found();
    Proof proof = explanation.proof().found();
    Outcome shown =
        tricks == null
            ? explanation.outcome()
            : new Outcome.Solved(puzzle, tricks.solution().score(), tricks.solution(), null);
    Json json = AnswerJson.outcome(shown, question, false);
    json.put("count", count == null ? null : count.toString());
    json.put(
        "interchangeable",
        explanation.interchangeable().stream()
            .map(families -> families.stream().map(one -> AnswerJson.names(puzzle, one))));
    if (solutions != null) {
      List<Choice> choices = solutions.choices();
      json.put("distinct", solutions.distinct().toString())
          .put("forced", choices.stream().filter(Choice::isForced).map(Choice::step))
          .put("surprising", choices.stream().filter(Choice::surprising).map(Choice::step));
    }
    if (tricks != null) {
      json.put("tricks", tricks.steps().size()).put("tricks-at", tricks.steps());
    }
    json.put("without", explanation.withoutEachRule().stream().map(ExplanationJson::variant));
    Outcome everyoneRows = explanation.ifEveryoneRows();
    json.put("everyone-rows", everyoneRows == null ? null : variant(everyoneRows));
    if (proof != null && puzzle.scoring().objective() == Objective.CROSSINGS) {
      json.put("layers", proof.layers());
    }
    if (proof != null && proof.entries().size() >= proof.size()) {
      json.put(
          "positions",
          IntStream.range(0, proof.size())
              .mapToObj(index -> state(puzzle, index + 1, proof.entries().get(index))));
    }
    return json;
  }

  private static Json variant(Outcome outcome) {
    return AnswerJson.outcome(outcome, Question.SCORE, false);
  }

  private static Json state(Puzzle puzzle, int number, Proof.Entry entry) {
    return new Json()
        .put("id", number)
        .and(AnswerJson.score(puzzle, entry.score()))
        .and(AnswerJson.boatAndPlaces(puzzle, entry.position()))
        .put("goal", entry.isGoal())
        .put("next", entry.edges().stream().map(Proof.Edge::target).distinct());
  }
}
