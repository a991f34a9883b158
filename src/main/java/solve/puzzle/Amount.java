package solve.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * A number that is shown beside a plan or a position: the time, the cost or a counter. Every format
 * takes its list from here, so all of them show the same amounts in the same order.
 */
public record Amount(String name, BigDecimal value) {
  /** The time and the cost, as far as the puzzle has them. */
  public static List<Amount> of(Puzzle puzzle, Score score) {
    List<Amount> amounts = new ArrayList<>();
    if (puzzle.scoring().timed()) {
      amounts.add(new Amount(Objective.TIME.keyword(), score.time()));
    }
    if (puzzle.scoring().cost() != null) {
      amounts.add(new Amount(Objective.COST.keyword(), score.cost()));
    }
    return amounts;
  }

  /** The time and the cost, followed by the counters. */
  public static List<Amount> of(Puzzle puzzle, Score score, List<Long> counters) {
    List<Amount> amounts = of(puzzle, score);
    amounts.addAll(ofCounters(puzzle, counters));
    return amounts;
  }

  /** The puzzle's counters, with these values. */
  public static List<Amount> ofCounters(Puzzle puzzle, List<Long> values) {
    List<Amount> amounts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      amounts.add(new Amount(puzzle.counters().get(i).name(), BigDecimal.valueOf(values.get(i))));
    }
    return amounts;
  }

  /** The value alone, such as "15". */
  public String number() {
    return Decimals.text(value);
  }

  /** The name and the value, such as "time 15". */
  public String text() {
    return name + " " + number();
  }
}
