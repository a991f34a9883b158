package solve.render.picture;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.StateGraph;
import solve.answer.VectorModel;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.render.text.PuzzleSummary;

/** The coordinate method: a point for each pair of counts on the first bank, and a walk on them. */
public final class Lattice {
  private static final int LARGEST_SIDE = 200;
  private static final int LEFT = 96;
  private static final double[] BENDS = {0.16, 0.3, 0.45, 0.6, -0.3};
  private static final double[] ALONG = {0.5, 0.36, 0.64, 0.26, 0.74};

  private record Point(double x, double y) {
    double distanceTo(Point other) {
      return StrictMath.hypot(x - other.x, y - other.y);
    }
  }

  private final Puzzle puzzle;
  private final Svg svg = new Svg();
  private final int across;
  private final int up;
  private final int cell;
  private final int width;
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

  /** Why a lattice would not be true to a puzzle, in words that follow its name, or null. */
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
    if (Math.max(across, up) > LARGEST_SIDE) {
      throw TooLarge.picture(
          "a " + across + " by " + up + " lattice", LARGEST_SIDE + " by " + LARGEST_SIDE);
    }
  }

  public void printSolution(Outcome.Solved solved, VectorModel safe, PrintWriter out) {
    TooLarge.check(solved.plan());
    int y = svg.heading(puzzle, PuzzleSummary.total(solved), width) + 22;
    dot(new Point(Svg.MARGIN + 6, y - 4));
    svg.text("safe", Svg.MARGIN + 18, y, 12);
    for (boolean outward : List.of(true, false)) {
      double x = Svg.MARGIN + (outward ? 70 : 220);
      curve(new Point(x, y - 4), new Point(x + 25, y - 4), new Point(x + 50, y - 4), outward);
      svg.text(outward ? "outward trip" : "return trip", x + 52, y, 12);
    }
    grid(safe, y + 62);
    List<Position> positions = solved.trace().positions();
    List<Crossing> crossings = solved.plan().crossings();
    for (int step = 0; step < crossings.size(); step++) {
      arrow(
          point(positions.get(step)),
          point(positions.get(step + 1)),
          crossings.get(step).from() == 0);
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

  /** Shows why there is no solution. The graph takes no notice of a deadline. */
  public void printReachable(StateGraph graph, VectorModel safe, PrintWriter out) {
    BigDecimal deadline = puzzle.scoring().deadline();
    boolean isLate = deadline != null && IntStream.range(0, graph.size()).anyMatch(graph::isGoal);
    String why = "only the ringed points can be reached.";
    if (deadline != null && isLate) {
      why = "every way to the goal ends after the deadline of " + Decimals.text(deadline) + ".";
    } else if (graph.size() == 1) {
      why = "no crossing leads from the start.";
    }
    int y = svg.heading(puzzle, "No solution: " + why, width) + 22;
    dot(new Point(Svg.MARGIN + 6, y - 4));
    svg.text("safe", Svg.MARGIN + 18, y, 12);
    grid(safe, y + 62);
    if (!isLate) {
      ring(new Point(Svg.MARGIN + 82, y - 4));
      svg.text(
          deadline == null ? "can be reached" : "could be reached with no deadline",
          Svg.MARGIN + 100,
          y,
          12);
      IntStream.range(0, graph.size())
          .mapToObj(state -> point(graph.position(state)))
          .distinct()
          .forEach(this::ring);
    }
    label("start", puzzle.start());
    svg.print(puzzle, width, bottom + 96, out);
  }

  private void grid(VectorModel safe, int top) {
    bottom = top + up * cell;
    for (int x = 0; x <= across; x++) {
      svg.add(
          "path", "d", "M" + Svg.point(LEFT + x * cell, top) + "V" + bottom, "stroke", "#d3d9df");
      svg.text(
          Integer.toString(x),
          LEFT + x * cell,
          bottom + 50,
          13,
          "text-anchor",
          "middle",
          "fill",
          Svg.MUTED);
    }
    for (int y = 0; y <= up; y++) {
      svg.add(
          "path",
          "d",
          "M" + Svg.point(LEFT, bottom - y * cell) + "h" + across * cell,
          "stroke",
          "#d3d9df");
      svg.text(
          Integer.toString(y),
          LEFT - 40,
          bottom - y * cell + 4,
          13,
          "text-anchor",
          "end",
          "fill",
          Svg.MUTED);
    }
    svg.text("→ " + axis(0), LEFT, bottom + 76, 13, "font-weight", "bold");
    svg.text("↑ " + axis(1), Svg.MARGIN, top - 36, 13, "font-weight", "bold");
    for (int state = 1; state <= safe.size(); state++) {
      dot(point(safe.state(state)[0], safe.state(state)[1]));
    }
  }

  private String axis(int crowd) {
    Traveller traveller = puzzle.cast().get(crowd);
    return Objects.requireNonNullElse(traveller.plural(), traveller.label())
        + " at "
        + puzzle.river().label(0);
  }

  private Point point(int x, int y) {
    return new Point(LEFT + x * cell, bottom - y * cell);
  }

  private Point point(Position position) {
    return point(position.at(0).countOf(0), position.at(0).countOf(1));
  }

  private void dot(Point at) {
    svg.circle(at.x(), at.y(), 5);
  }

  private void ring(Point at) {
    svg.circle(at.x(), at.y(), 11, "fill", "none", "stroke", Svg.OUTWARD, "stroke-width", 3);
  }

  /** Names a point, on the side that faces away from the middle of the lattice. */
  private void label(String name, Position position) {
    Point at = point(position);
    boolean low = position.at(0).countOf(1) == 0 && up > 0;
    String counts = " (" + position.at(0).countOf(0) + "," + position.at(0).countOf(1) + ")";
    svg.text(
        name + counts,
        at.x(),
        at.y() + (low ? 29 : -20),
        12,
        "text-anchor",
        "middle",
        "font-weight",
        "bold");
  }

  /** Bends an arrow to its left, by as little as leaves room for its number. */
  private void arrow(Point from, Point to, boolean outward) {
    Point bestControl = from;
    Point bestBadge = from;
    double mostRoom = -1;
    double scale = Math.min(1.6 * cell, 190) / from.distanceTo(to);
    for (double bend : BENDS) {
      Point control =
          new Point(
              (from.x() + to.x()) / 2 + bend * scale * (to.y() - from.y()),
              (from.y() + to.y()) / 2 - bend * scale * (to.x() - from.x()));
      for (double t : ALONG) {
        Point badge =
            new Point(
                (1 - t) * (1 - t) * from.x() + 2 * t * (1 - t) * control.x() + t * t * to.x(),
                (1 - t) * (1 - t) * from.y() + 2 * t * (1 - t) * control.y() + t * t * to.y());
        double room = room(badge);
        if (room > mostRoom) {
          mostRoom = room;
          bestControl = control;
          bestBadge = badge;
        }
      }
    }
    badges.add(bestBadge);
    curve(from, bestControl, to, outward);
  }

  /** How far a number is from the others and from the nearest point, up to what is enough. */
  private double room(Point badge) {
    Point nearest =
        point(
            (int) Math.round((badge.x() - LEFT) / cell),
            (int) Math.round((bottom - badge.y()) / cell));
    double room = Math.min(24, badge.distanceTo(nearest) - 2);
    for (Point other : badges) {
      room = Math.min(room, badge.distanceTo(other));
    }
    return room;
  }

  private void curve(Point from, Point control, Point to, boolean outward) {
    String colour = outward ? Svg.OUTWARD : Svg.BACK;
    Point tail = towards(from, control, 7);
    Point neck = towards(to, control, 15);
    Point tip = towards(to, control, 7);
    svg.add(
        "path",
        "d",
        "M"
            + Svg.point(tail.x(), tail.y())
            + "Q"
            + Svg.point(control.x(), control.y())
            + " "
            + Svg.point(neck.x(), neck.y()),
        "fill",
        "none",
        "stroke",
        colour,
        "stroke-width",
        2,
        "stroke-dasharray",
        outward ? "none" : "6 4");
    svg.arrowhead(tip.x(), tip.y(), to.x() - control.x(), to.y() - control.y(), colour);
  }

  private static Point towards(Point from, Point to, double distance) {
    double share = distance / from.distanceTo(to);
    return new Point(
        from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
  }

  private void badge(Point at, int step, boolean outward) {
    String colour = outward ? Svg.OUTWARD : Svg.BACK;
    svg.circle(
        at.x(),
        at.y(),
        10.5,
        "fill",
        outward ? colour : "#fff",
        "stroke",
        colour,
        "stroke-width",
        1.5);
    int size = step < 100 ? 11 : 9;
    svg.text(
        Integer.toString(step),
        at.x(),
        at.y() + size * 0.36,
        size,
        "text-anchor",
        "middle",
        "font-weight",
        "bold",
        "fill",
        outward ? "#fff" : colour);
  }
}
