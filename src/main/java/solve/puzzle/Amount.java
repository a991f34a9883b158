package solve.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * A number that is shown beside a plan or a position: the time, the cost or a counter. Every format
 * takes its list from here, so all of them show the same amounts in the same order.
 *
 * @param value for a counter with {@code each}, the sum
 * @param number the value in words, such as "15". For a counter with {@code each} it says who has
 *     what, leaving out each 0: "W1 W2" if the most is 1, and otherwise "W1 W2 = 2; W3 = 1"
 */
public record Amount(String name, BigDecimal value, String number) {
  public Amount(String name, BigDecimal value) {
    this(name, value, Decimals.text(value));
  }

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
    for (Counter counter : puzzle.counters()) {
      amounts.add(of(puzzle, counter.variable(), values));
    }
    return amounts;
  }

  /** One counter, given the values of all. */
  public static Amount of(Puzzle puzzle, Variable counter, List<Long> values) {
    if (counter.each() == null) {
      return new Amount(counter.name(), BigDecimal.valueOf(values.get(counter.first())));
    }
    Map<Long, Party.Builder> byValue = new TreeMap<>(Comparator.reverseOrder());
    long sum = 0;
    int index = counter.first();
    for (int member : counter.members()) {
      long value = values.get(index++);
      sum += value;
      byValue.computeIfAbsent(value, key -> new Party.Builder()).add(member, 1);
    }
    byValue.remove(0L);
    PartyNames names = new PartyNames(puzzle.cast());
    boolean isYesOrNo = counter.max() == 1;
    StringJoiner text = new StringJoiner("; ").setEmptyValue(isYesOrNo ? "nobody" : "0");
    byValue.forEach(
        (value, who) -> text.add(names.of(who.build()) + (isYesOrNo ? "" : " = " + value)));
    return new Amount(counter.name(), BigDecimal.valueOf(sum), text.toString());
  }

  /** One traveller's own values in the counters with {@code each}. */
  public static List<Amount> ofTraveller(Puzzle puzzle, List<Long> values, int traveller) {
    List<Amount> amounts = new ArrayList<>();
    for (Counter counter : puzzle.counters()) {
      int rank = Arrays.binarySearch(counter.variable().members(), traveller);
      if (rank >= 0) {
        long value = values.get(counter.variable().first() + rank);
        amounts.add(new Amount(counter.name(), BigDecimal.valueOf(value)));
      }
    }
    return amounts;
  }

  /** False if the words name travellers. */
  public boolean isNumber() {
    return number.equals(Decimals.text(value));
  }

  /** The name and the value, such as "time 15" or "tired: W1 W2". */
  public String text() {
    return name + (isNumber() ? " " : ": ") + number;
  }
}
