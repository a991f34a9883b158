package solve.space;

import java.util.ArrayList;
import java.util.List;

/**
 * Families that can stand in for one another. A family has one traveller in each role, and a lone
 * traveller is a family of one. A <em>pattern</em> is a place for each role, written as the digits
 * of a number; a state says only how many of a kind's families show each pattern.
 */
final class Kind {
  /** One family, or for a crowd all the copies that start at one place. */
  static final class Family {
    final int[] members;
    final int startPattern;
    final int copies;

    Family(int[] members, int startPattern, int copies) {
      this.members = members;
      this.startPattern = startPattern;
      this.copies = copies;
    }
  }

  final List<Family> families;
  final int size;
  final int roles;

  /** Whether the members have no names, so that any choice of them is the same choice. */
  final boolean isCrowd;

  /** False if guardians and wards have been split over several kinds. */
  final boolean hasWholeFamilies;

  /** What each role adds to the tallies that the rules read. */
  final List<Tallies.Term> terms = new ArrayList<>();

  Kind(List<Family> families, boolean isCrowd, boolean hasWholeFamilies) {
    this.families = families;
    this.isCrowd = isCrowd;
    this.hasWholeFamilies = hasWholeFamilies;
    this.roles = families.get(0).members.length;
    int copies = 0;
    for (Family family : families) {
      copies += family.copies;
    }
    this.size = copies;
  }

  /** The first family's traveller in a role, who speaks for that role in all of them. */
  int example(int role) {
    return families.get(0).members[role];
  }

  /** Whether every family starts in the same pattern. */
  boolean startsAlike() {
    return isCrowd
        || families.stream()
            .allMatch(family -> family.startPattern == families.get(0).startPattern);
  }
}
