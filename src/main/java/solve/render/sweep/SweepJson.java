package solve.render.sweep;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.puzzle.Decimals;
import solve.puzzle.Story;
import solve.render.data.AnswerJson;
import solve.render.data.Json;
import solve.render.text.BoatSize;

/** A sweep as JSON Lines. A row has its params again under {@code set}, as a batch reads them. */
record SweepJson(Layout layout, PrintWriter out) implements SweepTable {
  @Override
  public void cell(int[] indexes, Outcome outcome) {
    Json.line(out, json -> row(json, indexes, outcome));
  }

  private void row(JsonGenerator json, int[] indexes, Outcome outcome) throws IOException {
    Map<String, BigDecimal> varied = new LinkedHashMap<>();
    for (int axis = 0; axis < indexes.length; axis++) {
      varied.put(
          layout.axes().get(axis).name(), layout.axes().get(axis).values().apply(indexes[axis]));
    }
    for (Map.Entry<String, BigDecimal> value : varied.entrySet()) {
      Json.number(json, value.getKey(), value.getValue());
    }
    AnswerJson.summary(json, outcome);
    Question.BoatLimit least = layout.question().least();
    if (least != null && outcome instanceof Outcome.Solved) {
      Json.number(json, BoatSize.key(least), BoatSize.of(outcome.puzzle(), least));
    }
    AnswerJson.count(json, outcome, layout.question());
    if (varied.containsKey("set")) {
      return;
    }
    json.writeObjectFieldStart("set");
    for (Story.Param param : layout.fixed()) {
      fixed(json, param);
    }
    for (Map.Entry<String, BigDecimal> value : varied.entrySet()) {
      if (!List.of("capacity", "seats").contains(value.getKey())) {
        Json.number(json, value.getKey(), value.getValue());
      }
    }
    json.writeEndObject();
  }

  private static void fixed(JsonGenerator json, Story.Param param) throws IOException {
    if (!param.isList()) {
      Json.number(json, param.name(), param.values().get(0));
      return;
    }
    json.writeArrayFieldStart(param.name());
    for (BigDecimal value : param.values()) {
      json.writeNumber(Decimals.text(value));
    }
    json.writeEndArray();
  }
}
