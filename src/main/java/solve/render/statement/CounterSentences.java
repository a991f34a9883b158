package solve.render.statement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.english.English;
import solve.english.ExpressionWords;
import solve.english.Shapes;
import solve.english.WhoWords;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;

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
    Expression rise = amountOfChange(counter.next(), Operator.PLUS);
    if (rise != null) {
      return "raises it by " + words.change(rise);
    }
    Expression fall = amountOfChange(counter.next(), Operator.MINUS);
    if (fall != null) {
      return "lowers it by " + words.change(fall);
    }
    return "sets it to " + words.amount(counter.next());
  }

  /** Whether it is {@code (counter + 1) % (max + 1)}. */
  private boolean isCycle() {
    if (!(counter.next() instanceof Expression.Remainder remainder)) {
      return false;
    }
    Expression rise = amountOfChange(remainder.dividend(), Operator.PLUS);
    return rise != null
        && Shapes.isNumber(rise, 1)
        && Shapes.isNumber(remainder.divisor(), counter.max() + 1);
  }

  /** The x of {@code counter + x} or {@code counter - x}. */
  private @Nullable Expression amountOfChange(Expression expression, Operator operator) {
    List<Expression> pair = Shapes.pair(expression, operator);
    boolean startsWithItself =
        !pair.isEmpty()
            && pair.get(0) instanceof Expression.CounterValue value
            && value.counter() == index;
    return startsWithItself ? pair.get(1) : null;
  }
}
