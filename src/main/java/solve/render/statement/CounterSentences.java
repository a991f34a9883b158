package solve.render.statement;

import java.math.BigDecimal;
import java.util.List;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Expression.Chain;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.render.english.English;
import solve.render.english.ExpressionWords;
import solve.render.english.WhoWords;

/** How one counter starts and changes. */
final class CounterSentences {
  private final Counter counter;
  private final int index;
  private final long start;
  private final ExpressionWords words;

  CounterSentences(Puzzle puzzle, WhoWords whos, int index) {
    this.counter = puzzle.counters().get(index);
    this.index = index;
    this.start = puzzle.start().counters().get(index);
    this.words = new ExpressionWords(puzzle, whos, "aboard");
  }

  String text() {
    String opening = "A counter, " + English.quoted(counter.name()) + ", starts at " + start + ". ";
    if (isCycle()) {
      return opening + "Each crossing raises it by 1, but after " + counter.max() + " comes 0.";
    }
    return opening
        + "Each crossing "
        + change()
        + "."
        + words.definitions()
        + " A crossing that would take it below 0 or above "
        + counter.max()
        + " is not allowed.";
  }

  private String change() {
    if (counter.next() instanceof Chain sum
        && sum.operands().size() == 2
        && startsWithItself(sum)) {
      Operator operator = sum.operators().get(0);
      if (operator == Operator.PLUS || operator == Operator.MINUS) {
        return (operator == Operator.PLUS ? "raises" : "lowers")
            + " it by "
            + words.change(sum.operands().get(1));
      }
    }
    return "sets it to " + words.amount(counter.next());
  }

  /** Whether it is {@code (counter + 1) % (max + 1)}. */
  private boolean isCycle() {
    return counter.next() instanceof Expression.Remainder remainder
        && is(remainder.divisor(), counter.max() + 1)
        && remainder.dividend() instanceof Chain sum
        && sum.operators().equals(List.of(Operator.PLUS))
        && startsWithItself(sum)
        && is(sum.operands().get(1), 1);
  }

  private boolean startsWithItself(Chain chain) {
    return chain.operands().get(0) instanceof Expression.CounterValue value
        && value.counter() == index;
  }

  private static boolean is(Expression expression, long number) {
    return expression instanceof Expression.Constant constant
        && constant.value().compareTo(BigDecimal.valueOf(number)) == 0;
  }
}
