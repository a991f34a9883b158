package solve.search.bitset;

import java.util.Arrays;
import java.util.List;
import solve.budget.Budget;
import solve.puzzle.Expression;
import solve.space.rules.Constraint;
import solve.space.rules.LoweredRules;
import solve.space.tally.CompiledDanger;
import solve.space.tally.Safety;

/** Whether some rules let a bank be left behind, with everyone else arriving on the other side. */
final class BankJudge {
  private static final int SAMPLES = 2048;

  private final Banks banks;
  private final int words;
  private final CompiledDanger atLeft;
  private final CompiledDanger atReached;
  private final long work;

  /** What each traveller adds to the tallies, and what all of them do. */
  private final long[][] each;

  private final long[] all;

  /** The tallies of the bank that is left, and then of the bank that is reached. */
  private final long[] both;

  /** For crossings that arrive at the given side. */
  BankJudge(Banks banks, List<Constraint> rules, int side) {
    Safety safety =
        new Safety(
            banks.space.puzzle(), new LoweredRules(rules, List.of(), null), banks.space.classes());
    this.banks = banks;
    this.words = safety.tallies().words();
    this.atLeft = safety.at(1 - side);
    this.atReached = safety.onArrival(side);
    this.work = 1 + words + rules.stream().mapToLong(rule -> parts(rule.danger())).sum() / 4;
    this.each = new long[banks.travellers][words];
    for (int traveller = 0; traveller < each.length; traveller++) {
      safety.tallies().add(banks.space.classes().get(traveller), 1, 1, each[traveller], 0);
    }
    this.all = tallies(banks.everyone);
    this.both = new long[2 * words];
  }

  private static long parts(Expression expression) {
    return 1 + expression.operands().stream().mapToLong(BankJudge::parts).sum();
  }

  /** The work of one verdict. */
  long work() {
    return work;
  }

  /** The travellers who add to some tally. */
  long counted() {
    long counted = 0;
    for (int traveller = 0; traveller < each.length; traveller++) {
      counted |= Arrays.equals(each[traveller], new long[words]) ? 0 : 1L << traveller;
    }
    return counted;
  }

  /** The share of banks that are safe, estimated from a sample that is the same on every run. */
  double safeShare(Budget budget) {
    int safe = 0;
    long[] nobody = new long[words];
    for (long sample = 1; sample <= SAMPLES; sample++) {
      long bank = ((sample * 0x9E3779B97F4A7C15L) >>> 24) & banks.everyone;
      if (isSafe(tallies(bank), nobody)) {
        safe++;
      }
      budget.work(work + banks.travellers);
    }
    return (double) safe / SAMPLES;
  }

  /** Judges the bank that is made of two parts, given by their tallies. */
  boolean isSafe(long[] some, long[] others) {
    for (int word = 0; word < words; word++) {
      both[word] = some[word] + others[word];
      both[words + word] = all[word] - both[word];
    }
    return !atLeft.isViolated(both, 0) && !atReached.isViolated(both, words);
  }

  long[] tallies(long bank) {
    long[] sum = new long[words];
    for (long rest = bank; rest != 0; rest &= rest - 1) {
      for (int word = 0; word < words; word++) {
        sum[word] += each[Long.numberOfTrailingZeros(rest)][word];
      }
    }
    return sum;
  }
}
