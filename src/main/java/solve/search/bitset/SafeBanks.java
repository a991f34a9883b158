package solve.search.bitset;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.budget.Budget;
import solve.puzzle.Expression;
import solve.space.CompiledRules;
import solve.space.Constraint;
import solve.space.LoweredRules;
import solve.space.RiverSpace;
import solve.space.SafetyCheck;

/**
 * The banks that all the rules allow to be left behind, worked out for a block when it is first
 * needed. Blocks on which every rule has the same verdicts share their words.
 */
final class SafeBanks {
  private final Banks banks;
  private final Budget budget;
  private final List<RuleTable> tables = new ArrayList<>();
  private final Map<List<long[]>, long[]> byVerdicts = new HashMap<>();
  private final long[][] blocks;

  /** Judges the crossings that arrive at the given side. */
  SafeBanks(Banks banks, List<Constraint> rules, int side, Budget budget) {
    this.banks = banks;
    this.budget = budget;
    rules.forEach(rule -> tables.add(new RuleTable(new Judge(banks, List.of(rule), side))));
    this.blocks = new long[banks.blocks][];
  }

  /** Works out a block, unless that is done. */
  void prepare(int block) {
    if (blocks[block] != null) {
      return;
    }
    List<long[]> verdicts = new ArrayList<>();
    for (RuleTable table : tables) {
      verdicts.add(table.verdicts(block));
    }
    blocks[block] = byVerdicts.computeIfAbsent(verdicts, key -> combine(verdicts));
  }

  private long[] combine(List<long[]> verdicts) {
    long[] safe = new long[banks.wordsInBlock];
    Arrays.fill(safe, -1);
    for (int rule = 0; rule < tables.size(); rule++) {
      budget.work(banks.passWork);
      tables.get(rule).keepSafe(safe, verdicts.get(rule));
    }
    return safe;
  }

  /** The safe banks of a block that has been prepared. Any thread may call this. */
  long[] in(int block) {
    return blocks[block];
  }

  /**
   * The verdicts of one rule on all banks. They depend on its tallies alone, so blocks and words
   * whose travellers have the same tallies share their verdicts.
   *
   * <p>Take "the fox eats the hen unless the farmer is there", with the fox among the travellers
   * that number the blocks and the hen among those that number the words. There are two kinds of
   * block and two kinds of word, so four words of verdicts do for any number of banks.
   */
  private final class RuleTable {
    /** The work of adding up a bank's tallies and finding them in a map. */
    private static final int LOOK_UP = 20;

    private final Judge judge;

    /** The tallies of the six lowest travellers, for each bit of a word. */
    private final long[][] lows = new long[Long.SIZE][];

    // The different tallies that words have, and which of them each word has.
    private final List<long[]> kinds = new ArrayList<>();
    private final int[] kindOfWord;

    /** The key is the tallies of a block, in a buffer because buffers are compared by content. */
    private final Map<LongBuffer, long[]> verdicts = new HashMap<>();

    RuleTable(Judge judge) {
      int counted = banks.word(judge.counted());
      budget.work(banks.wordsInBlock + LOOK_UP * (Long.SIZE + (1L << Integer.bitCount(counted))));
      this.judge = judge;
      this.kindOfWord = new int[banks.wordsInBlock];
      Arrays.setAll(lows, low -> judge.tallies(low & banks.everyone));
      Map<LongBuffer, Integer> known = new HashMap<>();
      for (int word = 0; word < kindOfWord.length; word++) {
        if ((word & counted) != word) {
          kindOfWord[word] = kindOfWord[word & counted];
          continue;
        }
        long[] tallies = judge.tallies(banks.bank(0, word));
        kindOfWord[word] = known.computeIfAbsent(LongBuffer.wrap(tallies), key -> known.size());
        if (known.size() > kinds.size()) {
          kinds.add(tallies);
        }
      }
    }

    /** The safe banks for each kind of word. Blocks of one kind get the same array. */
    long[] verdicts(int block) {
      budget.work(LOOK_UP);
      long[] tallies = judge.tallies(banks.bank(block, 0));
      return verdicts.computeIfAbsent(LongBuffer.wrap(tallies), key -> judge(tallies));
    }

    private long[] judge(long[] block) {
      long[] safe = new long[kinds.size()];
      long[] high = new long[block.length];
      for (int kind = 0; kind < safe.length; kind++) {
        budget.work(Long.SIZE * judge.work);
        for (int word = 0; word < high.length; word++) {
          high[word] = block[word] + kinds.get(kind)[word];
        }
        for (int low = 0; low < Long.SIZE; low++) {
          safe[kind] |= judge.isSafe(high, lows[low]) ? 1L << low : 0;
        }
      }
      return safe;
    }

    /** Removes from a block's words the banks that its {@link #verdicts} forbid. */
    void keepSafe(long[] words, long[] safe) {
      for (int word = 0; word < words.length; word++) {
        words[word] &= safe[kindOfWord[word]];
      }
    }
  }

  /** Whether some rules let a bank be left behind, with everyone else on the other side. */
  static final class Judge {
    private static final int SAMPLES = 2048;

    private final Banks banks;
    private final int words;
    private final SafetyCheck atLeft;
    private final SafetyCheck atReached;

    /** The work of one verdict. */
    private final long work;

    /** What each traveller adds to the tallies, and what all of them do. */
    private final long[][] each;

    private final long[] all;

    /** The tallies of the bank that is left, and then of the bank that is reached. */
    private final long[] both;

    /** Judges the crossings that arrive at the given side. */
    Judge(Banks banks, List<Constraint> rules, int side) {
      LoweredRules only = new LoweredRules(rules, List.of(), null, null);
      RiverSpace space = banks.space;
      CompiledRules safety = new RiverSpace(space.puzzle(), only, space.classes()).compiledRules();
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
      return 1 + expression.operands().stream().mapToLong(Judge::parts).sum();
    }

    /** The travellers who add to some tally. */
    long counted() {
      long counted = 0;
      for (int traveller = 0; traveller < each.length; traveller++) {
        counted |= Arrays.equals(each[traveller], new long[words]) ? 0 : 1L << traveller;
      }
      return counted;
    }

    /** The fraction of banks that are safe, from a sample that is the same on every run. */
    double safeFraction(Budget budget) {
      int safe = 0;
      long[] nobody = new long[words];
      for (long sample = 1; sample <= SAMPLES; sample++) {
        long bank = ((sample * 0x9E3779B97F4A7C15L) >>> 24) & banks.everyone;
        safe += isSafe(tallies(bank), nobody) ? 1 : 0;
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
}
