package solve.search.bitset;

import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;
import solve.budget.Budget;
import solve.search.Explored;
import solve.space.symmetry.SymmetryClass;

/** What the bitset search found. It told the members of a crowd apart, which no answer may do. */
final class BitsetResult extends Explored {
  private final Banks banks;
  private final Depths depths;

  BitsetResult(Banks banks, Depths depths) {
    super(banks.space, depths);
    this.banks = banks;
    this.depths = depths;
  }

  @Override
  public BigInteger count(Budget budget) {
    return new PlanCount(banks, depths, budget).count();
  }

  /** States that differ only in which members of a crowd are where count as one. */
  @Override
  public Size size(Budget budget) {
    Map<Integer, Long> members = new TreeMap<>();
    for (SymmetryClass one : banks.space.classes()) {
      members.merge(one.example(0), Banks.bit(one), (some, more) -> some | more);
    }
    long[] crowds =
        members.values().stream()
            .mapToLong(Long::longValue)
            .filter(bits -> Long.bitCount(bits) > 1)
            .toArray();
    if (crowds.length == 0) {
      return super.size(budget);
    }
    Banks.BankSet[] seen = {banks.new BankSet(), banks.new BankSet()};
    long[] distinct = {0};
    depths.forEach(
        state -> {
          budget.work(crowds.length);
          long bank = lowestMembers(banks.withBoat(state[0]), crowds);
          Banks.BankSet side = seen[banks.side(state[0])];
          distinct[0] += side.contains(bank) ? 0 : 1;
          side.add(bank);
        });
    return new Size(BigInteger.valueOf(distinct[0]), false);
  }

  /** The bank with as many of each crowd, but those with the lowest bits. */
  private static long lowestMembers(long bank, long[] crowds) {
    long lowest = bank;
    for (long crowd : crowds) {
      long absent = crowd;
      for (int present = Long.bitCount(bank & crowd); present > 0; present--) {
        absent &= absent - 1;
      }
      lowest = (lowest | crowd) & ~absent;
    }
    return lowest;
  }
}
