package solve.render.picture;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.StateGraph;
import solve.answer.VectorModel;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Noun;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.render.text.PuzzleSummary;

/**
 * Draws a puzzle of two crowds by the coordinate method. Each point of a grid is a pair of counts
 * on the first bank, and a solution is a walk from point to point.
 */
public final class Lattice {
  private static final int MAX_SIDE = 200;
  private static final int LEFT = 96;

  /** How far an arrow may bend, and where along it its number may sit, in order of preference. */
  private static final double[] BENDS = {0.16, 0.3, 0.45, 0.6, -0.3};

  private static final double[] ALONG = {0.5, 0.36, 0.64, 0.26, 0.74};

  private record Point(double x, double y) {
    double distanceTo(Point other) {
      return StrictMath.hypot(x - other.x, y - other.y);
    }

    /** The point that is this fraction of the way to another. */
    Point between(Point other, double fraction) {
      return new Point(x + fraction * (other.x - x), y + fraction * (other.y - y));
    }

    Point towards(Point other, double distance) {
      return between(other, distance / distanceTo(other));
    }
  }

  private final Puzzle puzzle;
  private final Svg svg = new Svg();
  private final int across;
  private final int up;
  private final int cell;
  private final int width;

  /** Where the number of each arrow goes. */
  private final List<Point> badges = new ArrayList<>();

  private int bottom;

  /** The puzzle must have no {@link #obstacle}. */
  public Lattice(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.across = puzzle.cast().get(0).count();
    this.up = puzzle.cast().get(1).count();
    this.cell = Math.max(64, Math.min(140, 560 / Math.max(1, Math.max(across, up))));
    int longestAxisName = Math.max(Svg.width(axis(0), 15), Svg.width(axis(1), 15));
    this.width = Math.max(620, LEFT + Math.max(across * cell, longestAxisName) + 90);
  }

  /** Why a lattice cannot show a puzzle, to follow "--format lattice", or null if it can. */
  public static @Nullable String obstacle(Puzzle puzzle) {
    if (puzzle.river().size() != 2
        || puzzle.cast().size() != 2
        || !puzzle.cast().stream().allMatch(Traveller::isCrowd)) {
      return "needs a cast of exactly two crowds, on two banks";
    }
    if (puzzle.boat().crew() == 0) {
      return "cannot show a boat that may cross empty, since that moves to no other point";
    }
    String unseen = VectorModel.obstacle(puzzle);
    return unseen == null
        ? null
        : "shows only how many are on each bank, but this puzzle has " + unseen;
  }

  /** Refuses a lattice that is too large to draw. */
  public static void check(Puzzle puzzle) {
    int across = puzzle.cast().get(0).count();
    int up = puzzle.cast().get(1).count();
    if (Math.max(across, up) > MAX_SIDE) {
      throw TooLarge.picture(
          "a " + across + " by " + up + " lattice", MAX_SIDE + " by " + MAX_SIDE);
    }
  }

  public void printSolution(Outcome.Solved solved, VectorModel safe, PrintWriter out) {
    TooLarge.check(solved.plan());
    int y = drawGrid(PuzzleSummary.total(solved), safe);
    for (boolean outward : List.of(true, false)) {
      double x = Svg.MARGIN + (outward ? 70 : 220);
      curve(new Point(x, y - 4), new Point(x + 25, y - 4), new Point(x + 50, y - 4), outward);
      svg.text("", x + 52, y, 12, outward ? "outward trip" : "return trip");
    }
    List<Position> positions = solved.trace().positions().toList();
    List<Crossing> crossings = solved.plan().crossings();
    for (int step = 0; step < crossings.size(); step++) {
      boolean outward = crossings.get(step).from() == 0;
      arrow(point(positions.get(step)), point(positions.get(step + 1)), outward);
    }
    Position position = positions.get(crossings.size());
    for (int step = 0; step < crossings.size(); step++) {
      badge(badges.get(step), step + 1, crossings.get(step).from() == 0);
    }
    label("start", puzzle.start());
    if (!point(position).equals(point(puzzle.start()))) {
      label("goal", position);
    }
    svg.print(puzzle, width, bottom + 96, out);
  }

  /** Shows why there is no solution. The graph ignores any deadline. */
  public void printReachable(StateGraph graph, VectorModel safe, PrintWriter out) {
    BigDecimal deadline = puzzle.scoring().deadline();
    boolean missesDeadline =
        deadline != null && IntStream.range(0, graph.size()).anyMatch(graph::isGoal);
    String why = "only the ringed points can be reached.";
    if (deadline != null && missesDeadline) {
      why = "every way to the goal ends after the deadline of " + Decimals.text(deadline) + ".";
    } else if (graph.size() == 1) {
      why = "no crossing leads from the start.";
    }
    int y = drawGrid("No solution: " + why, safe);
    if (!missesDeadline) {
      ring(new Point(Svg.MARGIN + 82, y - 4));
      String meaning = deadline == null ? "can be reached" : "could be reached with no deadline";
      svg.text("", Svg.MARGIN + 100, y, 12, meaning);
      Stream<Position> states = IntStream.range(0, graph.size()).mapToObj(graph::position);
      states.map(this::point).distinct().forEach(this::ring);
    }
    label("start", puzzle.start());
    svg.print(puzzle, width, bottom + 96, out);
  }

  /** Draws the heading, the axes and the safe points, and returns the y of the key's line. */
  private int drawGrid(String result, VectorModel safe) {
    int keyLine = svg.heading(puzzle, result, width) + 22;
    dot(new Point(Svg.MARGIN + 6, keyLine - 4));
    svg.text("", Svg.MARGIN + 18, keyLine, 12, "safe");
    int top = keyLine + 62;
    bottom = top + up * cell;
    for (int x = 0; x <= across; x++) {
      svg.path("grid", "M%s %sV%s", LEFT + x * cell, top, bottom);
      svg.text("centred muted", LEFT + x * cell, bottom + 50, 13, Integer.toString(x));
    }
    for (int y = 0; y <= up; y++) {
      svg.path("grid", "M%s %sh%s", LEFT, bottom - y * cell, across * cell);
      svg.text("right muted", LEFT - 40, bottom - y * cell + 4, 13, Integer.toString(y));
    }
    svg.text("bold", LEFT, bottom + 76, 13, "→ " + axis(0));
    svg.text("bold", Svg.MARGIN, top - 36, 13, "↑ " + axis(1));
    for (int state = 1; state <= safe.size(); state++) {
      dot(point(safe.state(state)[0], safe.state(state)[1]));
    }
    return keyLine;
  }

  private String axis(int crowd) {
    return Noun.pluralOf(puzzle.cast().get(crowd)) + " at " + puzzle.river().label(0);
  }

  private Point point(int x, int y) {
    return new Point(LEFT + x * cell, bottom - y * cell);
  }

  private Point point(Position position) {
    return point(position.at(0).countOf(0), position.at(0).countOf(1));
  }

  private void dot(Point at) {
    svg.circle("safe", at.x(), at.y(), 5);
  }

  private void ring(Point at) {
    svg.circle("outward line", at.x(), at.y(), 11);
  }

  /** Names a point, on the side that faces away from the middle of the lattice. */
  private void label(String name, Position position) {
    Point at = point(position);
    boolean low = position.at(0).countOf(1) == 0 && up > 0;
    String counts = " (" + position.at(0).countOf(0) + "," + position.at(0).countOf(1) + ")";
    svg.text("centred bold", at.x(), at.y() + (low ? 29 : -20), 12, name + counts);
  }

  /** Draws an arrow with the smallest bend that leaves room for its number. */
  private void arrow(Point from, Point to, boolean outward) {
    Point bestControl = from;
    Point bestBadge = from;
    double bestRoom = -1;
    double scale = Math.min(1.6 * cell, 190) / from.distanceTo(to);
    for (double bend : BENDS) {
      double x = (from.x + to.x) / 2 + bend * scale * (to.y - from.y);
      Point control = new Point(x, (from.y + to.y) / 2 - bend * scale * (to.x - from.x));
      for (double t : ALONG) {
        Point badge = from.between(control, t).between(control.between(to, t), t);
        double room = room(badge);
        if (room > bestRoom) {
          bestRoom = room;
          bestControl = control;
          bestBadge = badge;
        }
      }
    }
    badges.add(bestBadge);
    curve(from, bestControl, to, outward);
  }

  /** The distance from a number to the nearest point or other number. More than 24 is no better. */
  private double room(Point badge) {
    int column = (int) Math.round((badge.x - LEFT) / cell);
    Point nearest = point(column, (int) Math.round((bottom - badge.y) / cell));
    double room = Math.min(24, badge.distanceTo(nearest) - 2);
    for (Point other : badges) {
      room = Math.min(room, badge.distanceTo(other));
    }
    return room;
  }

  private void curve(Point from, Point control, Point to, boolean outward) {
    String style = outward ? "outward" : "return";
    Point tail = from.towards(control, 7);
    Point neck = to.towards(control, 15);
    Point tip = to.towards(control, 7);
    String outline = "M%s %sQ%s %s %s %s";
    svg.path(style + " line", outline, tail.x, tail.y, control.x, control.y, neck.x, neck.y);
    svg.arrowhead(style, tip.x(), tip.y(), to.x() - control.x(), to.y() - control.y());
  }

  private void badge(Point at, int step, boolean outward) {
    svg.circle(outward ? "outward badge" : "return badge", at.x(), at.y(), 10.5);
    int size = step < 100 ? 11 : 9;
    String style = outward ? "centred bold white" : "centred bold return";
    svg.text(style, at.x(), at.y() + size * 0.36, size, Integer.toString(step));
  }
}
