package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Predicate;
import solve.answer.Explanation;
import solve.answer.Explanation.Choice;
import solve.answer.Outcome;
import solve.answer.Proof;
import solve.answer.Question;
import solve.answer.Tricks;
import solve.puzzle.Amount;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;

/** An {@link Explanation} as the fields of a JSON object. A part that is too large is left out. */
public final class ExplanationJson {
  private ExplanationJson() {}

  /** Works out every part first, so that no failure can come in the middle of the writing. */
  public static Json.Fields of(Explanation explanation, Question question) {
    Puzzle puzzle = explanation.outcome().puzzle();
    BigInteger count = explanation.count().found();
    Explanation.Solutions solutions = explanation.solutions().found();
    Tricks tricks = explanation.tricks().found();
    Proof proof = explanation.proof().found();
    List<Outcome> without = explanation.withoutEachRule();
    Outcome everyoneRows = explanation.ifEveryoneRows();
    Outcome shown =
        tricks == null
            ? explanation.outcome()
            : new Outcome.Solved(puzzle, tricks.solution().score(), tricks.solution(), null);
    return json -> {
      AnswerJson.outcome(shown, question, false).writeTo(json);
      if (count != null) {
        json.writeStringField("count", count.toString());
      }
      interchangeable(json, puzzle, explanation.interchangeable());
      if (solutions != null) {
        json.writeStringField("distinct", solutions.distinct().toString());
        steps(json, "forced", solutions.choices(), Choice::isForced);
        steps(json, "surprising", solutions.choices(), Choice::surprising);
      }
      if (tricks != null) {
        json.writeNumberField("tricks", tricks.steps().size());
        numbers(json, "tricks-at", tricks.steps());
      }
      json.writeArrayFieldStart("without");
      for (Outcome outcome : without) {
        Json.object(json, AnswerJson.outcome(outcome, Question.SCORE, false));
      }
      json.writeEndArray();
      if (everyoneRows != null) {
        json.writeFieldName("everyone-rows");
        Json.object(json, AnswerJson.outcome(everyoneRows, Question.SCORE, false));
      }
      if (proof != null) {
        proof(json, puzzle, proof);
      }
    };
  }

  private static void interchangeable(JsonGenerator json, Puzzle puzzle, List<List<Party>> sets)
      throws IOException {
    json.writeArrayFieldStart("interchangeable");
    for (List<Party> families : sets) {
      json.writeStartArray();
      for (Party family : families) {
        json.writeStartArray();
        for (Party.Entry member : family) {
          json.writeString(puzzle.cast().get(member.traveller()).name());
        }
        json.writeEndArray();
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void steps(
      JsonGenerator json, String key, List<Choice> choices, Predicate<Choice> wanted)
      throws IOException {
    numbers(json, key, choices.stream().filter(wanted).map(Choice::step).toList());
  }

  private static void proof(JsonGenerator json, Puzzle puzzle, Proof proof) throws IOException {
    if (puzzle.scoring().objective() == Objective.CROSSINGS) {
      numbers(json, "layers", proof.layers());
    }
    if (proof.entries().size() < proof.size()) {
      return;
    }
    json.writeArrayFieldStart("positions");
    for (int number = 1; number <= proof.size(); number++) {
      Proof.Entry entry = proof.entries().get(number - 1);
      json.writeStartObject();
      json.writeNumberField("id", number);
      json.writeNumberField("crossings", entry.score().crossings());
      AnswerJson.amounts(json, Amount.of(puzzle, entry.score()));
      json.writeStringField(
          "boat",
          puzzle.hasBoatsEverywhere() ? null : puzzle.river().name(entry.position().boat()));
      AnswerJson.places(puzzle, entry.position()).writeTo(json);
      json.writeBooleanField("goal", entry.isGoal());
      numbers(json, "next", entry.edges().stream().map(Proof.Edge::target).distinct().toList());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void numbers(JsonGenerator json, String key, Iterable<Integer> numbers)
      throws IOException {
    json.writeArrayFieldStart(key);
    for (int number : numbers) {
      json.writeNumber(number);
    }
    json.writeEndArray();
  }
}
