package solve.render.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.puzzle.Traveller;

/**
 * How the cast is drawn. Each entry of the cast has a shape, and a rower holds an oar. Colours
 * follow the shapes, unless there are families: then each has a colour and a mark. So nothing
 * depends on colour alone. A large crowd is one figure with a number.
 */
public final class Figures {
  static final int MAX_FIGURES = 200;

  /** One line of a picture's key. */
  record KeyEntry(String label, Glyph glyph) {}

  /** Outlines around the origin, within 12 units of it. */
  private static final List<String> SHAPES =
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

  private static final List<String> COLOURS =
      List.of(
          "#e69f00", "#56b4e9", "#3fbf96", "#e58fbf", "#f0e442", "#e8743b", "#a99be8", "#b5b5b5",
          "#a5d65a");

  /** One fewer than the colours, so that 72 families differ in one or the other. */
  private static final List<String> MARKS =
      List.of(
          "M-1 1h2v2h-2z",
          "M-4 2h8",
          "M0-2v8",
          "M-3-1l6 6M3-1l-6 6",
          "M-3.5 2a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
          "M-4 0h8M-4 4h8",
          "M-4-1l4 6l4-6",
          "M-4 2h8M0-2v8");

  private static final String PLAIN = "#ffffff";
  private static final String SWATCH = "M-12-6h24v16h-24z";
  private static final int LARGEST_DRAWN_CROWD = 5;
  private static final int MAX_FAMILIES_IN_KEY = 9;

  private final Puzzle puzzle;
  private final Families families;
  private final Map<String, Integer> styles = new LinkedHashMap<>();
  private final boolean hasRoomForCrowds;

  Figures(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.families = new Families(puzzle);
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
            <= MAX_FIGURES;
  }

  /** Refuses a cast that is too large to draw. */
  public static void check(Puzzle puzzle) {
    if (areTooMany(puzzle)) {
      throw TooLarge.picture(
          Decimals.counted(puzzle.everyone().size(), "figure"), Integer.toString(MAX_FIGURES));
    }
  }

  static boolean areTooMany(Puzzle puzzle) {
    return puzzle.everyone().size() > MAX_FIGURES;
  }

  /** Whether a crowd is drawn as one figure with a number. */
  boolean isNumbered(int traveller) {
    return puzzle.cast().get(traveller).count() > (hasRoomForCrowds ? LARGEST_DRAWN_CROWD : 1);
  }

  /** How many figures show a party. */
  int count(Party party) {
    int count = 0;
    for (int entry = 0; entry < party.size(); entry++) {
      count += isNumbered(party.traveller(entry)) ? 1 : party.count(entry);
    }
    return count;
  }

  Glyph glyph(int traveller) {
    boolean rows = puzzle.rowers().contains(traveller);
    Glyph ofGroup = groupGlyph(traveller);
    int family = families.of(traveller);
    if (family == Families.NONE) {
      return new Glyph(ofGroup.shape(), ofGroup.colour(), "", rows);
    }
    return familyGlyph(family, ofGroup.shape(), rows);
  }

  private Glyph groupGlyph(int traveller) {
    int style = styles.getOrDefault(puzzle.cast().get(traveller).group(), 0);
    String colour = families.size() > 0 ? PLAIN : COLOURS.get(style % COLOURS.size());
    return new Glyph(SHAPES.get(style % SHAPES.size()), colour, "", false);
  }

  private static Glyph familyGlyph(int family, String shape, boolean rows) {
    return new Glyph(
        shape, COLOURS.get(family % COLOURS.size()), MARKS.get(family % MARKS.size()), rows);
  }

  /** What a figure's looks say, in words. */
  String about(int traveller) {
    String about = groupLabel(traveller);
    if (families.of(traveller) != Families.NONE) {
      about += ", of the " + familyLabel(families.of(traveller));
    }
    return puzzle.rowers().contains(traveller) ? about + ", can row" : about;
  }

  /** The named groups, the first few families, and the oar. */
  List<KeyEntry> key() {
    List<KeyEntry> key = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (int index = 0; index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      if (traveller.isInGroup() && seen.add(traveller.group())) {
        key.add(new KeyEntry(groupLabel(index), groupGlyph(index)));
      }
    }
    for (int family = 0; family < Math.min(families.size(), MAX_FAMILIES_IN_KEY); family++) {
      key.add(new KeyEntry(familyLabel(family), familyGlyph(family, SWATCH, false)));
    }
    key.add(new KeyEntry("can row", new Glyph("", "", "", true)));
    return key;
  }

  private String familyLabel(int family) {
    return "family " + new PartyNames(puzzle.cast()).of(families.members(family));
  }

  private String groupLabel(int index) {
    Traveller traveller = puzzle.cast().get(index);
    for (Story.NamedSet set : puzzle.story().sets()) {
      if (set.name().equals(traveller.group())) {
        return set.label();
      }
    }
    return traveller.isInGroup() ? traveller.group() : traveller.label();
  }
}
