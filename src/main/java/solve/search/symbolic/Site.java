package solve.search.symbolic;

import java.util.function.IntPredicate;
import solve.space.symmetry.SymmetryClass;

/** Where a rule is judged: at a place, or in the boat. */
interface Site {
  /** How many families of a class have roles here, a bit for each, that pass a test. */
  LinearSum families(SymmetryClass alike, IntPredicate rolesHere);

  static Site place(Encoding encoding, int place) {
    return (alike, rolesHere) -> {
      LinearSum families = LinearSum.of(0);
      for (int pattern = 0; pattern < alike.patterns(); pattern++) {
        if (rolesHere.test(alike.rolesAt(pattern, place))) {
          families.add(encoding.count(alike, pattern));
        }
      }
      return families;
    };
  }

  static Site boat(Encoding encoding) {
    return (alike, rolesHere) -> {
      LinearSum families = LinearSum.of(0);
      for (Encoding.Move move : Encoding.moves(alike, 0)) {
        if (rolesHere.test(move.roles())) {
          families.add(encoding.count(alike, move));
        }
      }
      return families;
    };
  }
}
