package solve.render.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.puzzle.Danger;
import solve.puzzle.Decimals;
import solve.puzzle.Group;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Resources;
import solve.puzzle.Rule;
import solve.puzzle.Story;
import solve.puzzle.Traveller;

/**
 * How the cast is drawn. Each entry of the cast has its own shape and colour, and a rower holds an
 * oar. If the puzzle has families, the colour shows the family instead, and so does a mark inside
 * the shape, so that nothing depends on colour alone. A large crowd is one figure with a count.
 *
 * <p>A web page draws an icon in place of the shape. If there are families, a small shape stays
 * beside the icon, to show the family and, for a reader with no emoji font, the group.
 */
public final class Figures {
  static final int MAX_FIGURES = 200;

  /** The drawing of one figure. The shape and the mark are SVG paths. Any part may be empty. */
  record Glyph(String icon, String shape, String colour, String mark, boolean hasOar) {
    /** The SVG elements, centred on the origin. */
    String markup() {
      String markup = icon.isEmpty() ? "" : "<text class=\"icon\">" + Svg.escaped(icon) + "</text>";
      if (!shape.isEmpty()) {
        markup += "<path class=\"shape\" fill=\"" + colour + "\" d=\"" + shape + "\"/>";
      }
      if (!mark.isEmpty()) {
        markup += "<path class=\"mark\" d=\"" + mark + "\"/>";
      }
      return hasOar ? markup + "<path class=\"oar\" d=\"" + OAR + "\"/>" : markup;
    }
  }

  /** One entry of a picture's key. */
  record KeyEntry(String label, Glyph glyph) {}

  private static final List<String> SHAPES = Resources.rows("/solve/render/picture/shapes.txt");

  private static final List<String> COLOURS =
      List.of(
          "#e69f00", "#56b4e9", "#3fbf96", "#e58fbf", "#f0e442", "#e8743b", "#a99be8", "#b5b5b5",
          "#a5d65a");

  /** With 8 marks and 9 colours, the first 72 families all have distinct combinations. */
  private static final List<String> MARKS = Resources.rows("/solve/render/picture/marks.txt");

  private static final String OAR = "M17-13V5M17 4c-3 3-3 6-2 9h4c1-3 1-6-2-9z";
  private static final String SWATCH = "M-12-6h24v16h-24z";
  private static final int MAX_DRAWN_CROWD = 5;
  private static final int MAX_FAMILIES_IN_KEY = 9;

  private final Puzzle puzzle;
  private final List<Party> families;
  private final Map<String, Integer> styleOfGroup = new LinkedHashMap<>();
  private final boolean hasRoomForCrowds;
  private final boolean drawsIcons;

  Figures(Puzzle puzzle, boolean drawsIcons) {
    this.drawsIcons = drawsIcons;
    this.puzzle = puzzle;
    this.families = families(puzzle);
    List<Traveller> drawn = new ArrayList<>(puzzle.cast());
    drawn.removeIf(traveller -> traveller.count() == 0);
    // Groups get the first shapes, since a member's name does not say which group it is in.
    drawn.sort(Comparator.comparing(traveller -> !traveller.isInGroup()));
    int figures = 0;
    for (Traveller traveller : drawn) {
      styleOfGroup.putIfAbsent(traveller.group(), styleOfGroup.size());
      figures += traveller.count() > MAX_DRAWN_CROWD ? 1 : traveller.count();
    }
    this.hasRoomForCrowds = figures <= MAX_FIGURES;
  }

  /** In an {@code unless-own} rule, the members of the same rank in each group are a family. */
  private static List<Party> families(Puzzle puzzle) {
    List<List<Group>> ties = new ArrayList<>();
    for (Rule rule : puzzle.rules()) {
      if (rule.danger() instanceof Danger.Predation danger && !danger.wards().isEmpty()) {
        ties.add(Stream.concat(danger.wards().stream(), danger.guardians().stream()).toList());
      }
    }
    List<Party> families = new ArrayList<>();
    for (List<Group> roles : Group.joined(ties)) {
      for (int rank = 0; roles.size() > 1 && rank < roles.get(0).size(); rank++) {
        Party.Builder family = new Party.Builder();
        for (Group role : roles) {
          family.add(role.member(rank), 1);
        }
        families.add(family.build());
      }
    }
    return families;
  }

  /** The index of a traveller's family, or -1. */
  private int familyOf(int traveller) {
    IntStream all = IntStream.range(0, families.size());
    return all.filter(family -> families.get(family).countOf(traveller) > 0).findFirst().orElse(-1);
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

  /** Whether a crowd is drawn as one figure with a count. */
  boolean isNumbered(int traveller) {
    return puzzle.cast().get(traveller).count() > (hasRoomForCrowds ? MAX_DRAWN_CROWD : 1);
  }

  /** How many figures show a party. */
  int count(Party party) {
    int count = 0;
    for (Party.Entry entry : party) {
      count += isNumbered(entry.traveller()) ? 1 : entry.count();
    }
    return count;
  }

  Glyph glyph(int traveller) {
    boolean rows = puzzle.rowers().contains(traveller);
    Glyph ofGroup = groupGlyph(traveller, rows);
    int family = familyOf(traveller);
    return family < 0 ? ofGroup : familyGlyph(family, ofGroup.icon(), ofGroup.shape(), rows);
  }

  private Glyph groupGlyph(int traveller, boolean rows) {
    int style = styleOfGroup.getOrDefault(puzzle.cast().get(traveller).group(), 0);
    String colour = families.isEmpty() ? COLOURS.get(style % COLOURS.size()) : "#fff";
    String icon = drawsIcons ? puzzle.story().iconOf(puzzle.cast().get(traveller)) : null;
    String shape = icon != null && families.isEmpty() ? "" : SHAPES.get(style % SHAPES.size());
    return new Glyph(icon == null ? "" : icon, shape, colour, "", rows);
  }

  private static Glyph familyGlyph(int family, String icon, String shape, boolean rows) {
    return new Glyph(
        icon, shape, COLOURS.get(family % COLOURS.size()), MARKS.get(family % MARKS.size()), rows);
  }

  /** Says in words what a traveller's glyph shows. */
  String about(int traveller) {
    String about = groupLabel(traveller);
    if (familyOf(traveller) >= 0) {
      about += ", of the " + familyLabel(familyOf(traveller));
    }
    return puzzle.rowers().contains(traveller) ? about + ", can row" : about;
  }

  /** The key explains the named groups, the first few families, and the oar. */
  List<KeyEntry> key() {
    List<KeyEntry> key = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (int index = 0; index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      if (traveller.isInGroup() && seen.add(traveller.group())) {
        key.add(new KeyEntry(groupLabel(index), groupGlyph(index, false)));
      }
    }
    for (int family = 0; family < Math.min(families.size(), MAX_FAMILIES_IN_KEY); family++) {
      key.add(new KeyEntry(familyLabel(family), familyGlyph(family, "", SWATCH, false)));
    }
    int more = families.size() - MAX_FAMILIES_IN_KEY;
    if (more > 0) {
      String label = "and " + more + (more == 1 ? " more family" : " more families");
      key.add(new KeyEntry(label, new Glyph("", "", "", "", false)));
    }
    key.add(new KeyEntry("can row", new Glyph("", "", "", "", true)));
    return key;
  }

  private String familyLabel(int family) {
    return "family " + new PartyNames(puzzle.cast()).of(families.get(family));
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
