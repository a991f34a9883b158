package solve.search.bitset;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.budget.Budget;

/**
 * The verdicts of one rule on all banks. They depend on its tallies alone, so blocks and words
 * whose travellers add up alike share them.
 *
 * <p>Take "the fox eats the hen unless the farmer is there", with the fox among the travellers that
 * number the blocks and the hen among those that number the words. There are two kinds of block and
 * two kinds of word, so four words of verdicts do for any number of banks.
 */
final class RuleTable {
  /** The work of adding up a bank's tallies and finding them in a map. */
  private static final int LOOK_UP = 20;

  private final Banks banks;
  private final BankJudge judge;

  /** The tallies of the six lowest travellers, for each bit of a word. */
  private final long[][] lows = new long[Long.SIZE][];

  // The different tallies that words have, and which of them each word has.
  private final List<long[]> kinds = new ArrayList<>();
  private final int[] kindOfWord;

  /** By the tallies of a block, in a buffer since those are equal by content. */
  private final Map<LongBuffer, long[]> verdicts = new HashMap<>();

  RuleTable(Banks banks, BankJudge judge, Budget budget) {
    int counted = banks.word(judge.counted());
    budget.work(banks.wordsInBlock + LOOK_UP * (Long.SIZE + (1L << Integer.bitCount(counted))));
    this.banks = banks;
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
  long[] verdicts(int block, Budget budget) {
    budget.work(LOOK_UP);
    long[] tallies = judge.tallies(banks.bank(block, 0));
    return verdicts.computeIfAbsent(LongBuffer.wrap(tallies), key -> judge(tallies, budget));
  }

  private long[] judge(long[] block, Budget budget) {
    long[] safe = new long[kinds.size()];
    long[] high = new long[block.length];
    for (int kind = 0; kind < safe.length; kind++) {
      budget.work(Long.SIZE * judge.work());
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
