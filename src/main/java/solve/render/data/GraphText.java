package solve.render.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.render.text.Columns;
import solve.render.text.PuzzleSummary;
import solve.solver.StateGraph;

/** The state graph, for Graphviz and for scripts. */
public final class GraphText {
  private static final String PATH_COLOUR = "#c2410c";

  /** Graphviz refuses a quoted string much longer than this. */
  private static final int LONGEST_LABEL = 2000;

  private GraphText() {}

  public static void json(StateGraph graph, PrintWriter out) {
    Puzzle puzzle = graph.puzzle();
    Json.line(
        out,
        json -> {
          json.writeStringField("title", puzzle.story().title());
          json.writeArrayFieldStart("states");
          for (int state = 0; state < graph.size(); state++) {
            state(json, graph, state);
          }
          json.writeEndArray();
          json.writeArrayFieldStart("edges");
          for (int state = 0; state < graph.size(); state++) {
            for (StateGraph.Edge edge : graph.edgesFrom(state)) {
              json.writeStartObject();
              json.writeNumberField("from", edge.from());
              json.writeNumberField("to", edge.to());
              Json.aboard(json, puzzle, edge.load(), List.of());
              Json.number(json, "time", puzzle.scoring().timed() ? graph.score(edge).time() : null);
              json.writeBooleanField("shortest", edge.onPath());
              json.writeEndObject();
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
    json.writeStringField("boat", puzzle.river().name(position.boat()));
    json.writeObjectFieldStart("places");
    for (int place = 0; place < puzzle.river().size(); place++) {
      json.writeObjectFieldStart(puzzle.river().name(place));
      Party party = position.at(place);
      for (int entry = 0; entry < party.size(); entry++) {
        json.writeNumberField(puzzle.cast().get(party.traveller(entry)).name(), party.count(entry));
      }
      json.writeEndObject();
    }
    json.writeEndObject();
    json.writeNumberField("depth", graph.depth(state));
    json.writeBooleanField("start", state == 0);
    json.writeBooleanField("goal", graph.isGoal(state));
    json.writeBooleanField("shortest", graph.isOnPath(state));
    json.writeEndObject();
  }

  public static void dot(StateGraph graph, PrintWriter out) {
    Puzzle puzzle = graph.puzzle();
    PartyNames partyNames = new PartyNames(puzzle.cast());
    String key =
        Decimals.counted(graph.size(), "reachable state")
            + "; the boat is at the place marked *; "
            + (graph.isOnPath(0)
                ? "the thick arrows are a shortest solution"
                : "there is no solution");
    out.print("graph river {\n");
    out.print(
        "  graph [label=\""
            + escaped(PuzzleSummary.heading(puzzle))
            + "\\n"
            + key
            + "\\n \", labelloc=t, fontname=Helvetica, nodesep=0.25, ranksep=0.5, pad=0.2];\n");
    out.print(
        "  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica,"
            + " fontsize=11, margin=\"0.15,0.06\"];\n");
    out.print(
        "  edge [color=\"#8a94a0\", fontcolor=\"#46505a\", fontname=Helvetica, fontsize=10];\n");
    for (int state = 0; state < graph.size(); state++) {
      Position position = graph.position(state);
      StringBuilder label =
          new StringBuilder(state == 0 ? "START\\n" : "")
              .append(graph.isGoal(state) ? "GOAL\\n" : "");
      for (int place = 0; place < puzzle.river().size(); place++) {
        String names = position.at(place).size() == 0 ? "-" : partyNames.of(position.at(place));
        label
            .append(
                escaped(
                    puzzle.river().name(place) + (position.boat() == place ? "*: " : ": ") + names))
            .append("\\l");
      }
      out.print(
          "  s"
              + state
              + " [label=\""
              + label
              + "\""
              + (graph.isGoal(state) ? ", peripheries=2" : "")
              + (graph.isOnPath(state)
                  ? ", color=\"" + PATH_COLOUR + "\", fillcolor=\"#ffedd5\", penwidth=2"
                  : "")
              + "];\n");
    }
    for (int state = 0; state < graph.size(); state++) {
      for (StateGraph.Edge edge : graph.edgesFrom(state)) {
        if (edge.to() > state) {
          out.print(line(graph, edge, partyNames));
        }
      }
    }
    out.print("}\n");
  }

  private static String line(StateGraph graph, StateGraph.Edge edge, PartyNames partyNames) {
    Puzzle puzzle = graph.puzzle();
    String label =
        partyNames.of(edge.load())
            + (puzzle.scoring().timed()
                ? " (" + Decimals.text(graph.score(edge).time()) + ")"
                : "");
    String direction =
        edge.onPath() ? "forward" : graph.isOnPath(edge.to(), edge.from()) ? "back" : null;
    String marked =
        direction == null
            ? ""
            : ", dir="
                + direction
                + ", color=\""
                + PATH_COLOUR
                + "\", fontcolor=\""
                + PATH_COLOUR
                + "\", penwidth=2.5, weight=20";
    return "  s"
        + edge.from()
        + " -- s"
        + edge.to()
        + " [label=\" "
        + escaped(label)
        + " \""
        + marked
        + "];\n";
  }

  /** Graphviz reads both backslash escapes and HTML entities in a label. */
  private static String escaped(String text) {
    return Columns.clipped(text, LONGEST_LABEL)
        .replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replace("&", "&amp;");
  }
}
