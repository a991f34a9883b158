package solve.space;

import java.util.List;

/**
 * Interchangeable families. A family has one traveller in each <em>role</em>, and a lone traveller
 * is a family of one. A <em>pattern</em> is a place for each role, written as the digits of a
 * number with role 0 lowest. A state says only how many families show each pattern.
 *
 * <p>Three couples on two banks are one class of three families, with the roles husband and wife.
 * Pattern 0 is both near, 1 is the husband far, 2 is the wife far, and 3 is both far.
 */
public final class SymmetryClass {
  /** One family, or for a crowd all the copies that start at one place. */
  public record Family(List<Integer> members, int startPattern, int copies) {
    public int member(int role) {
      return members.get(role);
    }
  }

  /** What a class is made of. */
  enum Makeup {
    /** Members with no names, so that any choice of them is the same choice. */
    CROWD,
    /** Wards together with all their guardians. */
    FAMILIES,
    /** One traveller, whose guardians are in other classes. */
    ALONE
  }

  private final int index;
  private final List<Family> families;
  private final Makeup makeup;
  private final int places;
  private final int size;
  private final int roles;

  SymmetryClass(int index, List<Family> families, Makeup makeup, int places) {
    this.index = index;
    this.families = families;
    this.makeup = makeup;
    this.places = places;
    int copies = 0;
    for (Family family : families) {
      copies += family.copies;
    }
    this.size = copies;
    this.roles = families.get(0).members.size();
  }

  /** Its position among the puzzle's classes. */
  public int index() {
    return index;
  }

  public List<Family> families() {
    return families;
  }

  /** How many families there are, or members of a crowd. */
  public int size() {
    return size;
  }

  public int roles() {
    return roles;
  }

  public boolean isCrowd() {
    return makeup == Makeup.CROWD;
  }

  /** False if guardians and wards have been split over several classes. */
  public boolean hasWholeFamilies() {
    return makeup != Makeup.ALONE;
  }

  /** Whether named travellers are counted together in it. */
  public boolean isFolded() {
    return !isCrowd() && size > 1;
  }

  /** The first family's traveller in a role, who stands for that role in all of them. */
  public int example(int role) {
    return families.get(0).member(role);
  }

  /** Whether every family starts in the same pattern. */
  public boolean startsInOnePattern() {
    return isCrowd()
        || families.stream()
            .allMatch(family -> family.startPattern == families.get(0).startPattern);
  }

  public int patterns() {
    return digit(roles());
  }

  public int place(int pattern, int role) {
    return pattern / digit(role) % places;
  }

  /** A bit for each role that a pattern has at a place. */
  public int rolesAt(int pattern, int place) {
    int there = 0;
    for (int role = 0; role < roles; role++) {
      there |= place(pattern, role) == place ? 1 << role : 0;
    }
    return there;
  }

  /** The pattern after some roles, a bit for each, have gone from one place to another. */
  public int moved(int pattern, int movers, int from, int to) {
    int moved = pattern;
    for (int rest = movers; rest != 0; rest &= rest - 1) {
      moved += (to - from) * digit(Integer.numberOfTrailingZeros(rest));
    }
    return moved;
  }

  /** What one step in a role's place adds to a pattern. */
  private int digit(int role) {
    int worth = 1;
    for (int lower = 0; lower < role; lower++) {
      worth *= places;
    }
    return worth;
  }
}
