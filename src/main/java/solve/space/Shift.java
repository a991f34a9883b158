package solve.space;

/**
 * One family's part in a crossing: some of its roles go aboard, and it passes from one slot to
 * another. A load is some number of each of several shifts.
 */
final class Shift {
  final Slot source;
  final Slot target;
  final int roles;
  final int seats;
  final long weight;
  final int rowers;
  final long time;

  /** The most of this shift that an empty boat takes. */
  final int most;

  // What the shift adds to the words of a crossing, leaving out the zeros.
  private final int[] words;
  private final long[] amounts;

  Shift(Slot source, Slot target, int roles, Ferry.Burden burden, long[] effect) {
    this.source = source;
    this.target = target;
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

  void apply(long[] crossing, long times) {
    for (int i = 0; i < words.length; i++) {
      crossing[words[i]] += times * amounts[i];
    }
  }
}
