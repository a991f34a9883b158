package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import solve.answer.StateGraph;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;

/** The state graph for scripts. */
public final class GraphJson {
  private GraphJson() {}

  public static void print(StateGraph graph, PrintWriter out) {
    Json.line(
        out,
        json -> {
          json.writeStringField("title", graph.puzzle().story().title());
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
        });
  }

  private static void state(JsonGenerator json, StateGraph graph, int state) throws IOException {
    Puzzle puzzle = graph.puzzle();
    Position position = graph.position(state);
    json.writeStartObject();
    json.writeNumberField("id", state);
    json.writeStringField(
        "boat", puzzle.hasBoatsEverywhere() ? null : puzzle.river().name(position.boat()));
    Json.places(puzzle, position).writeTo(json);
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
    Json.aboard(json, graph.puzzle(), edge.load(), List.of());
    Json.timeAndCost(json, graph.puzzle(), GraphDot.score(graph, edge));
    json.writeBooleanField("shortest", edge.onPath());
    json.writeEndObject();
  }
}
