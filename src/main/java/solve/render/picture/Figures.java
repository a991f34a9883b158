package solve.render.picture;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/**
 * How the cast is drawn. Each entry of the cast has a shape as well as a colour, and a rower holds
 * an oar, so nothing depends on colour alone. A large crowd is one figure with a number.
 */
public final class Figures {
  /** Outlines around the origin, within 12 units of it. */
  static final List<String> SHAPES =
      List.of(
          "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0z",
          "M-10-10h20v20h-20z",
          "M0-11l12 21h-24z",
          "M0-12l12 12l-12 12l-12-12z",
          "M0-12l3.6 7.6l8.4 1l-6.2 5.8l1.6 8.3l-7.4-4.1l-7.4 4.1l1.6-8.3l-6.2-5.8l8.4-1z",
          "M-4-11h8v7h7v8h-7v7h-8v-7h-7v-8h7z",
          "M-12-10h24l-12 21z",
          "M-11 11v-11l11-11l11 11v11z",
          "M-11-11h22l-7 11l7 11h-22l7-11z",
          "M-12 8v-4a12 12 0 0 1 24 0v4z");

  static final List<String> COLOURS =
      List.of(
          "#e69f00", "#56b4e9", "#3fbf96", "#e58fbf", "#f0e442", "#e8743b", "#a99be8", "#b5b5b5",
          "#a5d65a");

  static final String OAR = "M17-13V5M17 4c-3 3-3 6-2 9h4c1-3 1-6-2-9z";

  private static final int MOST_FIGURES = 200;
  private static final int LARGEST_DRAWN_CROWD = 5;

  private final Puzzle puzzle;
  private final Map<String, Integer> styles = new LinkedHashMap<>();
  private final boolean hasRoomForCrowds;

  Figures(Puzzle puzzle) {
    this.puzzle = puzzle;
    List<Traveller> drawn =
        puzzle.cast().stream().filter(traveller -> traveller.count() > 0).toList();
    // Groups choose first, since only their shape tells their members from one another's.
    drawn.stream()
        .sorted(Comparator.comparing(traveller -> !traveller.isInGroup()))
        .forEach(traveller -> styles.putIfAbsent(traveller.group(), styles.size()));
    hasRoomForCrowds =
        drawn.stream()
                .mapToInt(
                    traveller -> traveller.count() > LARGEST_DRAWN_CROWD ? 1 : traveller.count())
                .sum()
            <= MOST_FIGURES;
  }

  /** Refuses a cast that is too large to draw. */
  public static void check(Puzzle puzzle) {
    int figures = puzzle.everyone().size();
    if (figures > MOST_FIGURES) {
      throw new TooLarge(Decimals.counted(figures, "figure"), Integer.toString(MOST_FIGURES));
    }
  }

  /** Whether a crowd is drawn as one figure with a number. */
  boolean isNumbered(int traveller) {
    return puzzle.cast().get(traveller).count() > (hasRoomForCrowds ? LARGEST_DRAWN_CROWD : 1);
  }

  String shape(int traveller) {
    return SHAPES.get(style(traveller) % SHAPES.size());
  }

  String colour(int traveller) {
    return COLOURS.get(style(traveller) % COLOURS.size());
  }

  boolean rows(int traveller) {
    return puzzle.rowers().contains(traveller);
  }

  /** The first member of each named group, for a key. */
  List<Integer> groupLeaders() {
    Set<String> seen = new HashSet<>();
    List<Traveller> cast = puzzle.cast();
    return IntStream.range(0, cast.size())
        .filter(index -> cast.get(index).isInGroup() && seen.add(cast.get(index).group()))
        .boxed()
        .toList();
  }

  private int style(int traveller) {
    return styles.getOrDefault(puzzle.cast().get(traveller).group(), 0);
  }
}
