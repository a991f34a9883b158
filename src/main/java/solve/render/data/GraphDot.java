package solve.render.data;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import solve.answer.StateGraph;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Resources;
import solve.puzzle.Score;
import solve.render.text.Columns;
import solve.render.text.PuzzleSummary;

/** The state graph for Graphviz. A crossing and a reverse of the same cost share one line. */
public final class GraphDot {

  private static final String NODE_ON_PATH =
      ", color=\"#c2410c\", fillcolor=\"#ffedd5\", penwidth=2";
  private static final String EDGE_ON_PATH =
      ", color=\"#c2410c\", fontcolor=\"#c2410c\", penwidth=2.5, weight=20";

  /** Graphviz refuses a quoted string much longer than this. */
  private static final int MAX_LABEL_LENGTH = 2000;

  /** A crossing between two states. It shares a line with its reverse if their labels match. */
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
    String start = Resources.text("/solve/render/data/start.dot.txt");
    out.print(start.formatted(escaped(PuzzleSummary.heading(puzzle)), escaped(key())));
    for (int state = 0; state < graph.size(); state++) {
      out.print("  s" + state + " [label=\"" + label(state) + "\"" + style(state) + "];\n");
    }
    for (Link link : links) {
      if (link.goesFirst() || isOneWay(link)) {
        out.print("  s" + link.from() + " -- s" + link.to());
        out.print(" [label=\" " + link.label() + " \"" + style(link) + "];\n");
      }
    }
    out.print("}\n");
  }

  private boolean isOneWay(Link link) {
    return !links.contains(link.reversed());
  }

  /** The line under the title, which says how to read the picture. */
  private String key() {
    StringJoiner key = new StringJoiner("; ");
    if (!puzzle.story().changes().isEmpty()) {
      key.add("changed by " + String.join(" ", puzzle.story().changes()));
    }
    key.add(Decimals.counted(graph.size(), "reachable state"));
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
    for (Amount counter : Amount.ofCounters(puzzle, position.counters())) {
      lines.add(counter.name() + (counter.isNumber() ? " = " : ": ") + counter.number());
    }
    Party trips = position.tripsMade();
    StringJoiner made = new StringJoiner(", ", "trips made: ", "");
    for (Party.Entry entry : trips) {
      made.add(puzzle.cast().get(entry.traveller()).name() + " " + entry.count());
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
    return (graph.isGoal(state) ? ", peripheries=2" : "")
        + (graph.isOnPath(state) ? NODE_ON_PATH : "");
  }

  private String label(StateGraph.Edge edge) {
    StringJoiner amounts = new StringJoiner(", ", " (", ")").setEmptyValue("");
    for (Amount amount : amounts(graph, edge)) {
      amounts.add(amount.name().equals(Objective.TIME.keyword()) ? amount.number() : amount.text());
    }
    return escaped((edge.load().size() == 0 ? "(empty)" : partyNames.of(edge.load())) + amounts);
  }

  /** An edge's time and cost. Only a cost needs the referee, which is slow to set up each time. */
  static List<Amount> amounts(StateGraph graph, StateGraph.Edge edge) {
    Puzzle puzzle = graph.puzzle();
    if (puzzle.scoring().cost() != null) {
      return Amount.of(puzzle, graph.score(edge));
    }
    return Amount.of(puzzle, new Score(1, puzzle.timeOf(edge.load()), BigDecimal.ZERO));
  }

  private String style(Link link) {
    if (graph.isOnPath(link.from(), link.to())) {
      return ", dir=forward" + EDGE_ON_PATH;
    }
    if (isOneWay(link)) {
      return ", dir=forward";
    }
    return graph.isOnPath(link.to(), link.from()) ? ", dir=back" + EDGE_ON_PATH : "";
  }

  /** Graphviz reads both backslash escapes and HTML entities in a label. */
  private static String escaped(String text) {
    String line = Columns.clipped(text, MAX_LABEL_LENGTH);
    return line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }
}
