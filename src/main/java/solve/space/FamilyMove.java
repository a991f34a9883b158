package solve.space;

import java.util.ArrayList;
import java.util.List;
import solve.space.symmetry.SymmetryClass;

/**
 * One family's part in a crossing: some of its roles go aboard, and it passes from one pattern to
 * another. A load is some number of each of several such moves.
 */
final class FamilyMove {
  final PatternCount source;

  final int roles;
  final int seats;
  final long weight;
  final int rowers;
  final long time;

  /** The most of this move that an empty boat takes. */
  final int most;

  // What the move adds to the words of a crossing, leaving out the zeros.
  private final int[] words;
  private final long[] amounts;

  private FamilyMove(PatternCount source, int roles, BoatLimits.Burden burden, long[] effect) {
    this.source = source;

    this.roles = roles;
    this.seats = Integer.bitCount(roles);
    this.weight = burden.weight();
    this.rowers = burden.rowers();
    this.time = burden.time();
    this.most = burden.most();
    int changed = 0;
    for (long amount : effect) {
      changed += amount == 0 ? 0 : 1;
    }
    this.words = new int[changed];
    this.amounts = new long[changed];
    for (int word = 0; changed > 0; word++) {
      if (effect[word] != 0) {
        words[--changed] = word;
        amounts[changed] = effect[word];
      }
    }
  }

  static FamilyMove[] allOf(RiverSpace space, PatternCount source, int from, int to) {
    List<FamilyMove> fitting = new ArrayList<>();
    SymmetryClass alike = source.alike;
    int here = alike.rolesAt(source.pattern, from);
    for (int roles = here; roles != 0; roles = (roles - 1) & here) {
      BoatLimits.Burden burden = space.limits.burden(alike, roles);
      if (burden.most() == 0) {
        continue;
      }
      long[] effect = new long[space.aboardBase() + space.words];
      space.addEffect(alike, source.pattern, roles, from, to, effect);
      fitting.add(new FamilyMove(source, roles, burden, effect));
    }
    return fitting.toArray(new FamilyMove[0]);
  }

  void apply(long[] crossing, long times) {
    for (int i = 0; i < words.length; i++) {
      crossing[words[i]] += times * amounts[i];
    }
  }
}
