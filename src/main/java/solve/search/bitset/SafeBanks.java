package solve.search.bitset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.budget.Budget;
import solve.space.rules.Constraint;

/**
 * The banks that all the rules allow to be left behind, worked out for a block when it is first
 * needed. Blocks on which every rule has the same verdicts share their words.
 */
final class SafeBanks {
  private final Banks banks;
  private final List<Constraint> rules;
  private final int side;
  private final List<RuleTable> tables = new ArrayList<>();
  private final Map<List<long[]>, long[]> byVerdicts = new HashMap<>();
  private final long[][] blocks;

  /** For crossings that arrive at the given side. */
  SafeBanks(Banks banks, List<Constraint> rules, int side) {
    this.banks = banks;
    this.rules = rules;
    this.side = side;
    this.blocks = new long[banks.blocks][];
  }

  /** Works out a block, unless that is done. If the budget runs out, finished parts are kept. */
  void prepare(int block, Budget budget) {
    if (blocks[block] != null) {
      return;
    }
    while (tables.size() < rules.size()) {
      BankJudge judge = new BankJudge(banks, List.of(rules.get(tables.size())), side);
      tables.add(new RuleTable(banks, judge, budget));
    }
    List<long[]> verdicts = new ArrayList<>();
    for (RuleTable table : tables) {
      verdicts.add(table.verdicts(block, budget));
    }
    blocks[block] = byVerdicts.computeIfAbsent(verdicts, key -> combine(verdicts, budget));
  }

  private long[] combine(List<long[]> verdicts, Budget budget) {
    long[] safe = new long[banks.wordsInBlock];
    Arrays.fill(safe, -1);
    for (int rule = 0; rule < tables.size(); rule++) {
      budget.work(banks.passWork);
      tables.get(rule).keepSafe(safe, verdicts.get(rule));
    }
    return safe;
  }

  /** The safe banks of a block that has been prepared. Any thread may ask. */
  long[] in(int block) {
    return blocks[block];
  }
}
