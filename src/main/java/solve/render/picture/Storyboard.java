package solve.render.picture;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Trace;
import solve.render.text.PuzzleSummary;

/** A solution as one picture: a row for each crossing, drawn while the boat is on the water. */
public final class Storyboard {
  private static final int LABEL_WIDTH = 56;
  private static final int PADDING = 8;
  private static final int HULL = 10;
  private static final int EMPTY_BOAT = 60;
  private static final int ARROW_ROOM = 44;
  private static final int CAPTION_SIZE = 11;
  private static final String WATER = "#d7ebf8";
  private static final String LAND = "#eaf2dc";

  private final Puzzle puzzle;
  private final Trace trace;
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
    this.trace = solved.trace();
    this.positions = trace.positions();
    this.figures = new Figures(puzzle);
    int inOneLine = new FigureLayout(puzzle, figures, puzzle.everyone(), Integer.MAX_VALUE).width();
    this.landRoom =
        Math.max(puzzle.river().size() == 2 ? 410 : 200, (int) Math.sqrt(inOneLine * 130.0));
    this.boatRoom = landRoom * 2 / 3;
    int land = new FigureLayout(puzzle, figures, puzzle.everyone(), landRoom).width();
    int water = captionRoom(0);
    for (int step = 1; step < positions.size(); step++) {
      Crossing crossing = trace.crossing(step);
      water = Math.max(water, new FigureLayout(puzzle, figures, crossing.load(), boatRoom).width());
      water = Math.max(water, captionRoom(step));
      Position position = positions.get(step);
      land = Math.max(land, widest(position.at(crossing.from()), position.at(crossing.to())));
    }
    for (String place : puzzle.river().labels()) {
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

  private int captionRoom(int step) {
    return Math.max(0, Svg.width(caption(step), CAPTION_SIZE) - 2 * ARROW_ROOM + PADDING);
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
          puzzle.river().label(place),
          landLeft(place) + landWidth / 2.0,
          y - 7,
          13,
          "text-anchor",
          "middle",
          "font-weight",
          "bold");
    }
    y = row("start", puzzle.start(), null, caption(0), y);
    for (int step = 1; step <= trace.size(); step++) {
      y =
          row(
              Integer.toString(step),
              positions.get(step - 1),
              trace.crossing(step),
              caption(step),
              y);
    }
    if (trace.size() > 0) {
      y = row("end", positions.get(trace.size()), null, "", y);
    }
    return y + Svg.MARGIN;
  }

  /** Says what the figures' looks mean, and returns where that ends. */
  private int key(int top) {
    int x = Svg.MARGIN;
    int y = top + 14;
    for (Figures.KeyEntry entry : figures.key()) {
      int size = 44 + Svg.width(entry.label(), 12);
      if (x > Svg.MARGIN && x + size > width - Svg.MARGIN) {
        x = Svg.MARGIN;
        y += 30;
      }
      entry.glyph().draw(svg, entry.glyph().rows() ? x + 3 : x + 12, y);
      svg.text(entry.label(), x + 30, y + 4, 12, "fill", Svg.MUTED);
      x += size;
    }
    return y + 16;
  }

  /** Draws the position with a crossing under way, or at rest, and returns where the row ends. */
  private int row(
      String label, Position before, @Nullable Crossing crossing, String caption, int top) {
    Party load = crossing == null ? new Party.Builder().build() : crossing.load();
    FigureLayout aboard = new FigureLayout(puzzle, figures, load, boatRoom);
    int boatHeight = aboard.height() + HULL + (caption.isEmpty() ? 0 : CAPTION_SIZE + 4);
    List<FigureLayout> lands = new ArrayList<>();
    int height = boatHeight;
    for (int place = 0; place < puzzle.river().size(); place++) {
      boolean isLeft = crossing != null && place == crossing.from();
      Party ashore = isLeft ? before.at(place).minus(load) : before.at(place);
      lands.add(new FigureLayout(puzzle, figures, ashore, landRoom));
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
    double deck = top + (height - boatHeight) / 2.0 + aboard.height();
    double centre = middleOfWater(0);
    if (crossing == null) {
      mooredBoats(before.boat(), top + height / 2.0);
    } else {
      boolean rightwards = crossing.to() > crossing.from();
      centre = middleOfWater(rightwards ? crossing.from() : crossing.from() - 1);
      hull(centre, deck, Math.max(EMPTY_BOAT, aboard.width() + 16));
      aboard.draw(svg, centre, deck - aboard.height());
      arrow(centre, deck - aboard.height() / 2.0, aboard.width() / 2.0 + 8, rightwards ? 1 : -1);
    }
    if (!caption.isEmpty()) {
      svg.text(
          caption, centre, deck + HULL + CAPTION_SIZE + 1, CAPTION_SIZE, "text-anchor", "middle");
    }
    return top + height + 4;
  }

  /** The middle of the water to the right of a place. */
  private double middleOfWater(int place) {
    return landLeft(place) + landWidth + waterWidth / 2.0;
  }

  private void mooredBoats(int boat, double deck) {
    int reach = EMPTY_BOAT / 2 + 4;
    for (int place = 0; place < puzzle.river().size(); place++) {
      if (place == boat || boat == Position.EVERYWHERE) {
        boolean isLast = place == puzzle.river().size() - 1;
        hull(landLeft(place) + (isLast ? -reach : landWidth + reach), deck, EMPTY_BOAT);
      }
    }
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

  /** What goes under the boat: where it heads if that is not plain, and the totals on arrival. */
  private String caption(int step) {
    if (step == 0) {
      return String.join(", ", Totals.counters(puzzle, puzzle.start()));
    }
    StringJoiner caption = new StringJoiner(", ");
    Crossing crossing = trace.crossing(step);
    if (crossing.load().size() == 0) {
      caption.add("empty");
    }
    if (puzzle.river().size() > 2) {
      caption.add("to " + puzzle.river().label(crossing.to()));
    }
    List<String> totals = Totals.of(puzzle, trace.score(step), positions.get(step));
    if (!totals.isEmpty()) {
      caption.add("on arrival: " + String.join(", ", totals));
    }
    return caption.toString();
  }
}
