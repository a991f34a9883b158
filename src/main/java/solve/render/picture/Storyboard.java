package solve.render.picture;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Trace;
import solve.render.text.PuzzleSummary;
import solve.solver.Outcome;

/** A solution as one picture: a row for each crossing, drawn while the boat is on the water. */
public final class Storyboard {
  private static final int LABEL_WIDTH = 56;
  private static final int PADDING = 8;
  private static final int HULL = 10;
  private static final int ARROW_ROOM = 44;
  private static final int CAPTION_SIZE = 11;
  private static final String WATER = "#d7ebf8";
  private static final String LAND = "#eaf2dc";

  private final Puzzle puzzle;
  private final List<Position> positions;
  private final Figures figures;
  private final Svg svg = new Svg();
  private final int landRoom;
  private final int boatRoom;
  private final int landWidth;
  private final int waterWidth;
  private final int width;

  private Storyboard(Outcome.Solved solved) {
    this.puzzle = solved.puzzle();
    this.figures = new Figures(puzzle);
    int inOneLine = new FigureLayout(puzzle, figures, puzzle.everyone(), Integer.MAX_VALUE).width();
    this.landRoom =
        Math.max(puzzle.river().size() == 2 ? 410 : 200, (int) Math.sqrt(inOneLine * 130.0));
    this.boatRoom = landRoom * 2 / 3;
    int land = new FigureLayout(puzzle, figures, puzzle.everyone(), landRoom).width();
    int water = 0;
    this.positions = solved.trace().positions();
    for (int step = 1; step < positions.size(); step++) {
      Crossing crossing = solved.trace().crossing(step);
      water = Math.max(water, new FigureLayout(puzzle, figures, crossing.load(), boatRoom).width());
      water =
          Math.max(
              water,
              Svg.width(caption(crossing, solved.score().time()), CAPTION_SIZE)
                  - 2 * ARROW_ROOM
                  + PADDING);
      Position position = positions.get(step);
      land = Math.max(land, widest(position.at(crossing.from()), position.at(crossing.to())));
    }
    for (String place : puzzle.river().places()) {
      land = Math.max(land, Svg.width(place, 15));
    }
    this.landWidth = Math.max(land, 150) + 2 * PADDING;
    this.waterWidth = water + 2 * ARROW_ROOM;
    this.width = landLeft(puzzle.river().size() - 1) + landWidth + Svg.MARGIN;
  }

  public static void print(Outcome.Solved solved, PrintWriter out) {
    TooLarge.check(solved.plan());
    Storyboard board = new Storyboard(solved);
    int height = board.draw(solved);
    board.svg.print(solved.puzzle(), board.width, height, out);
  }

  private int widest(Party one, Party other) {
    return Math.max(
        new FigureLayout(puzzle, figures, one, landRoom).width(),
        new FigureLayout(puzzle, figures, other, landRoom).width());
  }

  private int landLeft(int place) {
    return Svg.MARGIN + LABEL_WIDTH + place * (landWidth + waterWidth);
  }

  private int draw(Outcome.Solved solved) {
    int y = key(svg.heading(puzzle, PuzzleSummary.total(solved), width) + 8) + 22;
    for (int place = 0; place < puzzle.river().size(); place++) {
      svg.text(
          puzzle.river().name(place),
          landLeft(place) + landWidth / 2.0,
          y - 7,
          13,
          "text-anchor",
          "middle",
          "font-weight",
          "bold");
    }
    Trace trace = solved.trace();
    y = row("start", puzzle.start(), null, BigDecimal.ZERO, y);
    for (int step = 1; step <= trace.size(); step++) {
      y =
          row(
              Integer.toString(step),
              positions.get(step - 1),
              trace.crossing(step),
              trace.score(step).time(),
              y);
    }
    if (trace.size() > 0) {
      y = row("end", positions.get(trace.size()), null, solved.score().time(), y);
    }
    return y + Svg.MARGIN;
  }

  /** Says what the shapes and the oar mean, and returns where that ends. */
  private int key(int top) {
    int x = Svg.MARGIN;
    int y = top + 14;
    List<Integer> entries = new ArrayList<>(figures.groupLeaders());
    entries.add(-1);
    for (int traveller : entries) {
      String label = traveller < 0 ? "can row" : puzzle.cast().get(traveller).group();
      int size = 44 + Svg.width(label, 12);
      if (x > Svg.MARGIN && x + size > width - Svg.MARGIN) {
        x = Svg.MARGIN;
        y += 30;
      }
      if (traveller < 0) {
        FigureLayout.oar(svg, x + 3, y);
      } else {
        FigureLayout.shape(svg, figures, traveller, x + 12, y);
      }
      svg.text(label, x + 30, y + 4, 12, "fill", Svg.MUTED);
      x += size;
    }
    return y + 16;
  }

  /** Draws the position with a crossing under way, or at rest, and returns where the row ends. */
  private int row(
      String label, Position before, @Nullable Crossing crossing, BigDecimal time, int top) {
    Party load = crossing == null ? new Party.Builder().build() : crossing.load();
    String caption = crossing == null ? "" : caption(crossing, time);
    FigureLayout aboard = new FigureLayout(puzzle, figures, load, boatRoom);
    int boatHeight = aboard.height() + HULL + (caption.isEmpty() ? 0 : CAPTION_SIZE + 4);
    List<FigureLayout> lands = new ArrayList<>();
    int height = boatHeight;
    for (int place = 0; place < puzzle.river().size(); place++) {
      lands.add(
          new FigureLayout(
              puzzle,
              figures,
              place == before.boat() ? before.at(place).minus(load) : before.at(place),
              landRoom));
      height = Math.max(height, lands.get(place).height());
    }
    height += PADDING;
    svg.text(
        label,
        Svg.MARGIN + LABEL_WIDTH - 12,
        top + height / 2.0 + 5,
        14,
        "text-anchor",
        "end",
        "font-weight",
        "bold",
        "fill",
        Svg.MUTED);
    ground(landLeft(0), top, width - Svg.MARGIN - landLeft(0), height, WATER);
    for (int place = 0; place < lands.size(); place++) {
      ground(landLeft(place), top, landWidth, height, LAND);
      lands
          .get(place)
          .draw(
              svg,
              landLeft(place) + landWidth / 2.0,
              top + (height - lands.get(place).height()) / 2.0);
    }
    boolean rightwards =
        crossing == null ? before.boat() < lands.size() - 1 : crossing.to() > crossing.from();
    double centre =
        landLeft(before.boat()) + (rightwards ? landWidth + waterWidth / 2.0 : -waterWidth / 2.0);
    double deck = top + (height - boatHeight) / 2.0 + aboard.height();
    if (crossing == null) {
      hull(centre + (rightwards ? -1 : 1) * (waterWidth / 2.0 - 34), top + height / 2.0, 60);
    } else {
      hull(centre, deck, aboard.width() + 16);
      aboard.draw(svg, centre, deck - aboard.height());
      arrow(centre, deck - aboard.height() / 2.0, aboard.width() / 2.0 + 8, rightwards ? 1 : -1);
    }
    if (!caption.isEmpty()) {
      svg.text(
          caption, centre, deck + HULL + CAPTION_SIZE + 1, CAPTION_SIZE, "text-anchor", "middle");
    }
    return top + height + 4;
  }

  private void ground(int left, int top, int length, int height, String colour) {
    svg.add("rect", "x", left, "y", top, "width", length, "height", height, "fill", colour);
  }

  private void hull(double centre, double deck, int length) {
    svg.add(
        "path",
        "d",
        "M"
            + Svg.point(centre - length / 2.0, deck)
            + "h"
            + length
            + "l-10 "
            + HULL
            + "h"
            + (20 - length)
            + "z",
        "fill",
        "#8a5a2b");
  }

  private void arrow(double centre, double y, double distance, int direction) {
    String colour = direction > 0 ? Svg.OUTWARD : Svg.BACK;
    svg.add(
        "path",
        "d",
        "M" + Svg.point(centre + direction * distance, y) + "h" + direction * 20,
        "stroke",
        colour,
        "stroke-width",
        2.5);
    svg.arrowhead(centre + direction * (distance + 28), y, direction, 0, colour);
  }

  private String caption(Crossing crossing, BigDecimal time) {
    StringJoiner caption = new StringJoiner(", ");
    if (puzzle.river().size() > 2) {
      caption.add("to " + puzzle.river().name(crossing.to()));
    }
    if (puzzle.scoring().timed()) {
      caption.add("arrives at " + Decimals.text(time));
    }
    return caption.toString();
  }
}
