package solve.generate;

import java.util.List;

/** Something that can go wrong between two roles of a theme, or with one, given twice. */
record Hazard(Kind kind, Role first, Role second) {
  /** What goes wrong. */
  enum Kind {
    /** The first harms the second, which may be its own kind. */
    HARMS,
    /** The first harm the second where they outnumber them. */
    OUTNUMBERS,
    /** Each of the second belongs to one of the first, and is not safe with the others. */
    GUARDS,
    /** It cannot be all alone. */
    FEARS_SOLITUDE,
    /** The boat takes only one of them at a time. */
    ROCKS_THE_BOAT,
    /** The first does not cross without one of the second. */
    NEEDS_ESCORT
  }

  List<Role> roles() {
    return first.equals(second) ? List.of(first) : List.of(first, second);
  }

  /** The fewest of each of its roles with which it makes sense. */
  int fewest() {
    boolean amongThemselves = first.equals(second) && kind != Kind.FEARS_SOLITUDE;
    return amongThemselves || kind == Kind.GUARDS ? 2 : 1;
  }
}
