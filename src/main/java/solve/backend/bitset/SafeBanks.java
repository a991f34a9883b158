package solve.backend.bitset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import solve.space.tally.CompiledDanger;
import solve.space.tally.Safety;

/**
 * Which banks may be left behind, with everyone else arriving on the other side. Safety depends on
 * tallies alone, so blocks and words whose travellers add up alike share one verdict.
 */
final class SafeBanks {
  private static final int SAMPLES = 2048;

  private final Banks banks;
  private final int words;
  private final CompiledDanger atLeft;
  private final CompiledDanger atReached;

  /** What each traveller adds to the tallies, and what all of them do. */
  private final long[][] each;

  private final long[] all;
  private final Map<List<Long>, long[]> blocks = new ConcurrentHashMap<>();

  /** For crossings that arrive at the given side. */
  SafeBanks(Banks banks, int side) {
    Safety safety = banks.space.safety();
    this.banks = banks;
    this.words = safety.tallies().words();
    this.atLeft = safety.at(1 - side);
    this.atReached = safety.onArrival(side);
    this.each = new long[banks.travellers][words];
    for (int traveller = 0; traveller < each.length; traveller++) {
      safety.tallies().add(banks.space.classes().get(traveller), 1, 1, each[traveller], 0);
    }
    this.all = tallies(banks.everyone);
  }

  /** The share of banks that are safe, estimated from a sample that is the same on every run. */
  double share() {
    int safe = 0;
    long[] nobody = new long[words];
    long[] scratch = new long[2 * words];
    for (long sample = 1; sample <= SAMPLES; sample++) {
      safe +=
          isSafe(tallies(((sample * 0x9E3779B97F4A7C15L) >>> 24) & banks.everyone), nobody, scratch)
              ? 1
              : 0;
    }
    return (double) safe / SAMPLES;
  }

  /** The safe banks of a block. */
  long[] in(int block) {
    return blocks.computeIfAbsent(key(tallies(banks.bank(block, 0))), key -> judge(block));
  }

  private long[] judge(int block) {
    long[][] lows = new long[Long.SIZE][];
    Arrays.setAll(lows, low -> tallies(low & banks.everyone));
    long[] scratch = new long[2 * words];
    Map<List<Long>, Long> judged = new HashMap<>();
    long[] safe = new long[banks.wordsInBlock];
    for (int word = 0; word < safe.length; word++) {
      long[] high = tallies(banks.bank(block, word));
      safe[word] =
          judged.computeIfAbsent(
              key(high),
              key -> {
                long bits = 0;
                for (int low = 0; low < Long.SIZE; low++) {
                  bits |= isSafe(high, lows[low], scratch) ? 1L << low : 0;
                }
                return bits;
              });
    }
    return safe;
  }

  private boolean isSafe(long[] some, long[] others, long[] scratch) {
    for (int word = 0; word < words; word++) {
      scratch[word] = some[word] + others[word];
      scratch[words + word] = all[word] - scratch[word];
    }
    return !atLeft.strikes(scratch, 0) && !atReached.strikes(scratch, words);
  }

  private long[] tallies(long bank) {
    long[] sum = new long[words];
    for (long rest = bank; rest != 0; rest &= rest - 1) {
      for (int word = 0; word < words; word++) {
        sum[word] += each[Long.numberOfTrailingZeros(rest)][word];
      }
    }
    return sum;
  }

  private static List<Long> key(long[] tallies) {
    List<Long> key = new ArrayList<>();
    for (long word : tallies) {
      key.add(word);
    }
    return key;
  }
}
