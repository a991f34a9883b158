package solve.render.picture;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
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
  private static final int LINE_HEIGHT = 46;
  private static final int MIN_FIGURE_WIDTH = 48;
  private static final int NAME_SIZE = 12;

  private final Puzzle puzzle;
  private final Trace trace;
  private final List<Position> positions;
  private final Figures figures;
  private final Svg svg = new Svg();

  /** The widths at which the figures on land and in the boat wrap to a new line. */
  private final int landRoom;

  private final int boatRoom;
  private final int landWidth;
  private final int waterWidth;
  private final int width;

  private Storyboard(Outcome.Solved solved) {
    this.puzzle = solved.puzzle();
    this.trace = solved.trace();
    this.positions = trace.positions().toList();
    this.figures = new Figures(puzzle, /* drawsIcons= */ false);
    int inOneLine = new Layout(puzzle.everyone(), Integer.MAX_VALUE).width();
    this.landRoom =
        Math.max(puzzle.river().size() == 2 ? 410 : 200, (int) Math.sqrt(inOneLine * 130.0));
    this.boatRoom = landRoom * 2 / 3;
    int land = new Layout(puzzle.everyone(), landRoom).width();
    int water = captionRoom(0);
    for (int step = 1; step < positions.size(); step++) {
      Crossing crossing = trace.crossing(step);
      water = Math.max(water, new Layout(crossing.load(), boatRoom).width());
      water = Math.max(water, captionRoom(step));
      Position position = positions.get(step);
      land = Math.max(land, new Layout(position.at(crossing.from()), landRoom).width());
      land = Math.max(land, new Layout(position.at(crossing.to()), landRoom).width());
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

  private int landLeft(int place) {
    return Svg.MARGIN + LABEL_WIDTH + place * (landWidth + waterWidth);
  }

  private int draw(Outcome.Solved solved) {
    int y = key(svg.heading(puzzle, PuzzleSummary.total(solved), width) + 8) + 22;
    for (int place = 0; place < puzzle.river().size(); place++) {
      double centre = landLeft(place) + landWidth / 2.0;
      svg.text("centred bold", centre, y - 7, 13, puzzle.river().label(place));
    }
    y = row("start", puzzle.start(), null, caption(0), y);
    for (int step = 1; step <= trace.size(); step++) {
      Position before = positions.get(step - 1);
      y = row(Integer.toString(step), before, trace.crossing(step), caption(step), y);
    }
    if (trace.size() > 0) {
      y = row("end", positions.get(trace.size()), null, "", y);
    }
    return y + Svg.MARGIN;
  }

  /** Draws the key to the figures, and returns the y below it. */
  private int key(int top) {
    int x = Svg.MARGIN;
    int y = top + 14;
    for (Figures.KeyEntry entry : figures.key()) {
      int size = 44 + Svg.width(entry.label(), 12);
      if (x > Svg.MARGIN && x + size > width - Svg.MARGIN) {
        x = Svg.MARGIN;
        y += 30;
      }
      svg.glyph(entry.glyph(), entry.glyph().hasOar() ? x + 3 : x + 12, y);
      svg.text("muted", x + 30, y + 4, 12, entry.label());
      x += size;
    }
    return y + 16;
  }

  /** Draws a state, with the boat under way if there is a crossing, and returns the y below it. */
  private int row(
      String label, Position before, @Nullable Crossing crossing, String caption, int top) {
    Party load = crossing == null ? Party.NOBODY : crossing.load();
    Layout aboard = new Layout(load, boatRoom);
    int boatHeight = aboard.height() + HULL + (caption.isEmpty() ? 0 : CAPTION_SIZE + 4);
    List<Layout> lands = new ArrayList<>();
    int height = boatHeight;
    for (int place = 0; place < puzzle.river().size(); place++) {
      boolean isOrigin = crossing != null && place == crossing.from();
      Party ashore = isOrigin ? before.at(place).minus(load) : before.at(place);
      lands.add(new Layout(ashore, landRoom));
      height = Math.max(height, lands.get(place).height());
    }
    height += PADDING;
    svg.text("right bold muted", landLeft(0) - 12, top + height / 2.0 + 5, 14, label);
    ground("water", landLeft(0), top, width - Svg.MARGIN - landLeft(0), height);
    for (int place = 0; place < lands.size(); place++) {
      ground("land", landLeft(place), top, landWidth, height);
      Layout ashore = lands.get(place);
      ashore.draw(landLeft(place) + landWidth / 2.0, top + (height - ashore.height()) / 2.0);
    }
    double deck = top + (height - boatHeight) / 2.0 + aboard.height();
    double centre = middleOfWater(0);
    if (crossing == null) {
      mooredBoats(before.boat(), top + height / 2.0);
    } else {
      boolean rightwards = crossing.to() > crossing.from();
      centre = middleOfWater(rightwards ? crossing.from() : crossing.from() - 1);
      hull(centre, deck, Math.max(EMPTY_BOAT, aboard.width() + 16));
      aboard.draw(centre, deck - aboard.height());
      arrow(centre, deck - aboard.height() / 2.0, aboard.width() / 2.0 + 8, rightwards ? 1 : -1);
    }
    if (!caption.isEmpty()) {
      svg.text("centred", centre, deck + HULL + CAPTION_SIZE + 1, CAPTION_SIZE, caption);
    }
    return top + height + 4;
  }

  /** The middle of the water to the right of a place. */
  private double middleOfWater(int place) {
    return landLeft(place) + landWidth + waterWidth / 2.0;
  }

  private void mooredBoats(int boat, double deck) {
    int reach = EMPTY_BOAT / 2;
    for (int place = 0; place < puzzle.river().size(); place++) {
      if (place == boat || boat == Position.EVERYWHERE) {
        boolean isLast = place == puzzle.river().size() - 1;
        hull(landLeft(place) + (isLast ? -reach : landWidth + reach), deck, EMPTY_BOAT);
      }
    }
  }

  private void ground(String style, int left, int top, int length, int height) {
    svg.path(style, "M%s %sh%sv%sH%sz", left, top, length, height, left);
  }

  private void hull(double centre, double deck, int length) {
    svg.path(
        "hull", "M%s %sh%sl-10 %sh%sz", centre - length / 2.0, deck, length, HULL, 20 - length);
  }

  private void arrow(double centre, double y, double distance, int direction) {
    String style = direction > 0 ? "outward" : "return";
    svg.path(style + " line", "M%s %sh%s", centre + direction * distance, y, direction * 20);
    svg.arrowhead(style, centre + direction * (distance + 28), y, direction, 0);
  }

  /** The text under the boat: its destination if there is a choice, and the totals on arrival. */
  private String caption(int step) {
    if (step == 0) {
      return listed(Amount.ofCounters(puzzle, puzzle.start().counters()));
    }
    StringJoiner caption = new StringJoiner(", ");
    Crossing crossing = trace.crossing(step);
    if (crossing.load().size() == 0) {
      caption.add("empty");
    }
    if (puzzle.river().size() > 2) {
      caption.add("to " + puzzle.river().label(crossing.to()));
    }
    List<Amount> totals = Amount.of(puzzle, trace.score(step), positions.get(step).counters());
    if (!totals.isEmpty()) {
      caption.add("on arrival: " + listed(totals));
    }
    return caption.toString();
  }

  private static String listed(List<Amount> amounts) {
    return String.join(", ", amounts.stream().map(Amount::text).toList());
  }

  /** The figures of a party, arranged in centred lines of at most a given width. */
  private final class Layout {
    private record Figure(int traveller, String label, int x, int line) {}

    private final List<Figure> placed = new ArrayList<>();
    private final List<Integer> lineWidths = new ArrayList<>(List.of(0));

    Layout(Party party, int room) {
      for (Party.Entry entry : party) {
        String label = puzzle.cast().get(entry.traveller()).label();
        if (figures.isNumbered(entry.traveller())) {
          place(entry.traveller(), label + " ×" + Decimals.grouped(entry.count()), room);
        } else {
          for (int copy = 0; copy < entry.count(); copy++) {
            place(entry.traveller(), label, room);
          }
        }
      }
    }

    private void place(int traveller, String label, int room) {
      int size = Math.max(MIN_FIGURE_WIDTH, Svg.width(label, NAME_SIZE) + 6);
      int line = lineWidths.size() - 1;
      if (lineWidths.get(line) > 0 && lineWidths.get(line) + size > room) {
        lineWidths.add(0);
        line++;
      }
      placed.add(new Figure(traveller, label, lineWidths.get(line) + size / 2, line));
      lineWidths.set(line, lineWidths.get(line) + size);
    }

    int width() {
      return Collections.max(lineWidths);
    }

    int height() {
      return lineWidths.size() * LINE_HEIGHT;
    }

    void draw(double centre, double top) {
      for (Figure figure : placed) {
        double x = centre - lineWidths.get(figure.line()) / 2.0 + figure.x();
        double y = top + figure.line() * LINE_HEIGHT + 16;
        svg.glyph(figures.glyph(figure.traveller()), x, y);
        svg.text("centred", x, y + 25, NAME_SIZE, figure.label());
      }
    }
  }
}
