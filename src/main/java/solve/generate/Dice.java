package solve.generate;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Random choices. Java specifies the algorithm of {@link Random}, so they are the same anywhere.
 */
final class Dice {
  private final Random random;

  /** The seed is scrambled, since close seeds of a {@link Random} begin with close numbers. */
  Dice(long seed) {
    this.random = new Random(Fingerprint.mix(seed));
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int within(Range range) {
    return range.least() + below(range.most() - range.least() + 1);
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  /** 1 or -1. */
  int step() {
    return oneIn(2) ? 1 : -1;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  void shuffle(List<?> items) {
    Collections.shuffle(items, random);
  }
}
