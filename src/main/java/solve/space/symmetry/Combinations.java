package solve.space.symmetry;

import java.math.BigInteger;

/** The ways to choose k of n things. One choice is its k ranks, ascending. */
public final class Combinations {
  private Combinations() {}

  public static BigInteger count(int n, int k) {
    BigInteger count = BigInteger.ONE;
    for (int i = 0; i < Math.min(k, n - k); i++) {
      count = count.multiply(BigInteger.valueOf((long) n - i)).divide(BigInteger.valueOf(i + 1L));
    }
    return count;
  }

  static int[] first(int k) {
    int[] ranks = new int[k];
    for (int i = 0; i < k; i++) {
      ranks[i] = i;
    }
    return ranks;
  }

  /** Changes a choice to the next one, or to the first and returns false if it was the last. */
  static boolean advance(int[] ranks, int n) {
    int at = ranks.length - 1;
    while (at >= 0 && ranks[at] == n - ranks.length + at) {
      at--;
    }
    int next = at < 0 ? 0 : ranks[at] + 1;
    for (int i = Math.max(at, 0); i < ranks.length; i++) {
      ranks[i] = next++;
    }
    return at >= 0;
  }
}
