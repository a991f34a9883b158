package solve.render.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;

/** The figures of a party, laid out in lines of at most a given width. */
final class FigureLayout {
  static final int LINE_HEIGHT = 46;

  private static final int NARROWEST_FIGURE = 48;
  private static final int NAME_SIZE = 12;

  private record Placed(int traveller, String label, int x, int line) {}

  private final Figures figures;
  private final List<Placed> placed = new ArrayList<>();
  private final List<Integer> lineWidths = new ArrayList<>(List.of(0));

  FigureLayout(Puzzle puzzle, Figures figures, Party party, int room) {
    this.figures = figures;
    for (int entry = 0; entry < party.size(); entry++) {
      int traveller = party.traveller(entry);
      boolean numbered = figures.isNumbered(traveller);
      String label =
          puzzle.cast().get(traveller).label()
              + (numbered ? " ×" + Decimals.grouped(party.count(entry)) : "");
      for (int copy = 0; copy < (numbered ? 1 : party.count(entry)); copy++) {
        place(traveller, label, room);
      }
    }
  }

  private void place(int traveller, String label, int room) {
    int width = Math.max(NARROWEST_FIGURE, Svg.width(label, NAME_SIZE) + 6);
    int line = lineWidths.size() - 1;
    if (lineWidths.get(line) > 0 && lineWidths.get(line) + width > room) {
      lineWidths.add(0);
      line++;
    }
    placed.add(new Placed(traveller, label, lineWidths.get(line) + width / 2, line));
    lineWidths.set(line, lineWidths.get(line) + width);
  }

  int width() {
    return Collections.max(lineWidths);
  }

  int height() {
    return lineWidths.size() * LINE_HEIGHT;
  }

  void draw(Svg svg, double centre, double top) {
    for (Placed figure : placed) {
      double x = centre - lineWidths.get(figure.line()) / 2.0 + figure.x();
      double y = top + figure.line() * LINE_HEIGHT + 16;
      figures.glyph(figure.traveller()).draw(svg, x, y);
      svg.text(figure.label(), x, y + 25, NAME_SIZE, "text-anchor", "middle");
    }
  }
}
