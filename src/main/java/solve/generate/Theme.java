package solve.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import solve.puzzle.Resources;

/**
 * A setting for a story: who may be in it, and which rules make sense among them. A puzzle takes
 * its roles and its rules from one theme, so each rule fits those whom it names.
 */
final class Theme {
  /** What a role can do. */
  enum Skill {
    /** Keeps the peace among the others, and usually rows. */
    SUPERVISOR,
    /** May be able to row. */
    PASSENGER,
    /** Never rows. */
    CARGO
  }

  /** A kind of traveller. Its weight is relative to the other roles of the theme. */
  record Role(String name, String plural, String icon, int weight, int maxCount, Skill skill) {}

  /** What a rule forbids, in terms of its first and second role. */
  enum RuleKind {
    /** The first may not be with the second unless a supervisor is there. */
    KEPT_APART,
    /** The first may not outnumber the second. */
    OUTNUMBERS,
    /** Each of the second has a guardian among the first, and is not safe with the others. */
    OWN_GUARDIAN,
    /** One of this role may not be without another person. */
    AFRAID_ALONE,
    /** Two of this role may not be in the boat together. */
    UPSETS_BOAT,
    /** The first may not cross without one of the second. */
    NEEDS_ESCORT
  }

  /** A rule that a puzzle may have. If it is about one role, that is both first and second. */
  record RuleTemplate(RuleKind kind, Role first, Role second, String reason) {
    List<Role> roles() {
      return first.equals(second) ? List.of(first) : List.of(first, second);
    }

    /** How many of each of its roles the rule needs to make sense. */
    int minCount() {
      boolean amongThemselves = first.equals(second) && kind != RuleKind.AFRAID_ALONE;
      return amongThemselves || kind == RuleKind.OWN_GUARDIAN ? 2 : 1;
    }
  }

  static final List<Theme> ALL = read();

  final String title;

  /** The roles, of which the first is a supervisor. */
  final List<Role> roles = new ArrayList<>();

  final List<RuleTemplate> templates = new ArrayList<>();

  private Theme(String title) {
    this.title = title;
  }

  /** Reads {@code themes.txt}, which describes its own layout. */
  private static List<Theme> read() {
    List<Theme> themes = new ArrayList<>();
    for (String line : Resources.rows("/solve/generate/themes.txt")) {
      String[] cells = line.split(" *\\| *", -1);
      if (cells.length > 1) {
        themes.get(themes.size() - 1).add(cells);
      } else if (!line.isEmpty()) {
        themes.add(new Theme(line));
      }
    }
    return themes;
  }

  /** Adds a rule, which has four cells, or a role. */
  private void add(String[] cells) {
    String kind = cells[0].toUpperCase(Locale.ROOT).replace('-', '_');
    if (cells.length == 4) {
      templates.add(
          new RuleTemplate(RuleKind.valueOf(kind), role(cells[1]), role(cells[2]), cells[3]));
    } else {
      int weight = Integer.parseInt(cells[4]);
      int most = cells.length > 5 ? Integer.parseInt(cells[5]) : SetRequest.MAX_TRAVELLERS;
      roles.add(new Role(cells[1], cells[2], cells[3], weight, most, Skill.valueOf(kind)));
    }
  }

  private Role role(String name) {
    return roles.stream().filter(role -> role.name().equals(name)).findFirst().orElseThrow();
  }
}
