package solve.render.data;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import solve.answer.StateGraph;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.render.text.Columns;
import solve.render.text.PuzzleSummary;

/**
 * The state graph for Graphviz. A crossing and its reverse are one line. A crossing with no
 * reverse, or whose reverse has another cost, is an arrow.
 */
public final class GraphDot {
  private static final String PATH_COLOUR = "#c2410c";

  /** Graphviz refuses a quoted string much longer than this. */
  private static final int LONGEST_LABEL = 2000;

  /** A crossing, with as much of it as its reverse must match. */
  private record Link(int from, int to, int fromPlace, int toPlace, String label) {
    Link reversed() {
      return new Link(to, from, toPlace, fromPlace, label);
    }

    /** True for just one of a link and its reverse. An empty boat may lead a state to itself. */
    boolean goesFirst() {
      return from < to || (from == to && fromPlace < toPlace);
    }
  }

  private final StateGraph graph;
  private final Puzzle puzzle;
  private final PartyNames partyNames;
  private final Set<Link> links = new LinkedHashSet<>();

  private GraphDot(StateGraph graph) {
    this.graph = graph;
    this.puzzle = graph.puzzle();
    this.partyNames = PartyNames.hyphenated(puzzle.cast());
    for (int state = 0; state < graph.size(); state++) {
      for (StateGraph.Edge edge : graph.edgesFrom(state)) {
        Crossing crossing = edge.crossing();
        links.add(new Link(state, edge.to(), crossing.from(), crossing.to(), label(edge)));
      }
    }
  }

  public static void print(StateGraph graph, PrintWriter out) {
    new GraphDot(graph).print(out);
  }

  private void print(PrintWriter out) {
    out.print("graph river {\n");
    out.print(
        "  graph [label=\""
            + escaped(PuzzleSummary.heading(puzzle))
            + "\\n"
            + key()
            + "\\n \", labelloc=t, fontname=Helvetica, nodesep=0.25, ranksep=0.5, pad=0.2];\n");
    out.print(
        "  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica,"
            + " fontsize=11, margin=\"0.15,0.06\"];\n");
    out.print(
        "  edge [color=\"#8a94a0\", fontcolor=\"#46505a\", fontname=Helvetica, fontsize=10];\n");
    for (int state = 0; state < graph.size(); state++) {
      out.print("  s" + state + " [label=\"" + label(state) + "\"" + style(state) + "];\n");
    }
    for (Link link : links) {
      if (link.goesFirst() || isOneWay(link)) {
        out.print(
            "  s"
                + link.from()
                + " -- s"
                + link.to()
                + " [label=\" "
                + link.label()
                + " \""
                + style(link)
                + "];\n");
      }
    }
    out.print("}\n");
  }

  private boolean isOneWay(Link link) {
    return !links.contains(link.reversed());
  }

  private String key() {
    StringJoiner key =
        new StringJoiner("; ").add(Decimals.counted(graph.size(), "reachable state"));
    if (!puzzle.hasBoatsEverywhere()) {
      key.add("the boat is at the place marked *");
    }
    key.add(
        graph.isOnPath(0) ? "the thick arrows are a shortest solution" : "there is no solution");
    if (links.stream().anyMatch(this::isOneWay)) {
      key.add("a plain line can be crossed both ways, and a thin arrow only one way");
    }
    return key.toString();
  }

  private String label(int state) {
    Position position = graph.position(state);
    List<String> lines = new ArrayList<>();
    for (int place = 0; place < puzzle.river().size(); place++) {
      String names = position.at(place).size() == 0 ? "-" : partyNames.of(position.at(place));
      lines.add(puzzle.river().name(place) + (position.boat() == place ? "*: " : ": ") + names);
    }
    for (int i = 0; i < puzzle.counters().size(); i++) {
      lines.add(puzzle.counters().get(i).name() + " = " + position.counters().get(i));
    }
    Party trips = position.tripsMade();
    StringJoiner made = new StringJoiner(", ", "trips made: ", "");
    for (int entry = 0; entry < trips.size(); entry++) {
      made.add(puzzle.cast().get(trips.traveller(entry)).name() + " " + trips.count(entry));
    }
    if (trips.size() > 0) {
      lines.add(made.toString());
    }
    StringBuilder label = new StringBuilder(state == 0 ? "START\\n" : "");
    label.append(graph.isGoal(state) ? "GOAL\\n" : "");
    lines.forEach(line -> label.append(escaped(line)).append("\\l"));
    return label.toString();
  }

  private String style(int state) {
    String goal = graph.isGoal(state) ? ", peripheries=2" : "";
    if (!graph.isOnPath(state)) {
      return goal;
    }
    return goal + ", color=\"" + PATH_COLOUR + "\", fillcolor=\"#ffedd5\", penwidth=2";
  }

  private String label(StateGraph.Edge edge) {
    Score score = score(graph, edge);
    StringJoiner amounts = new StringJoiner(", ", " (", ")").setEmptyValue("");
    if (puzzle.scoring().timed()) {
      amounts.add(Decimals.text(score.time()));
    }
    if (puzzle.scoring().cost() != null) {
      amounts.add("cost " + Decimals.text(score.cost()));
    }
    return escaped((edge.load().size() == 0 ? "(empty)" : partyNames.of(edge.load())) + amounts);
  }

  /** Only a cost needs the referee, which is slow to set up for each edge. */
  static Score score(StateGraph graph, StateGraph.Edge edge) {
    if (graph.puzzle().scoring().cost() != null) {
      return graph.score(edge);
    }
    return new Score(1, graph.puzzle().timeOf(edge.load()), BigDecimal.ZERO);
  }

  private String style(Link link) {
    if (graph.isOnPath(link.from(), link.to())) {
      return marked("forward");
    }
    if (isOneWay(link)) {
      return ", dir=forward";
    }
    return graph.isOnPath(link.to(), link.from()) ? marked("back") : "";
  }

  private static String marked(String direction) {
    return ", dir="
        + direction
        + ", color=\""
        + PATH_COLOUR
        + "\", fontcolor=\""
        + PATH_COLOUR
        + "\", penwidth=2.5, weight=20";
  }

  /** Graphviz reads both backslash escapes and HTML entities in a label. */
  private static String escaped(String text) {
    return Columns.clipped(text, LONGEST_LABEL)
        .replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replace("&", "&amp;");
  }
}
