package solve.testing;

import java.util.SplittableRandom;
import solve.budget.Tuning;

/**
 * Draws each size of a search at random, so that small puzzles reach the code that large ones need.
 * The two ends of a range are likely, and between them each order of magnitude is as likely as the
 * next.
 *
 * @param shrinkage no size is more than this many times smaller than usual
 */
public record RandomTuning(long seed, int shrinkage) implements Tuning {
  public RandomTuning(long seed) {
    this(seed, Integer.MAX_VALUE);
  }

  @Override
  public int size(int usual, int least) {
    SplittableRandom random = new SplittableRandom(seed * 1_000_003 + usual * 31L + least);
    double low = Math.max(least, usual / shrinkage) + 1.0;
    double exponent = Math.max(0, Math.min(1, random.nextDouble(-0.25, 1.25)));
    return (int) Math.round(low * Math.pow((usual + 1.0) / low, exponent) - 1);
  }
}
