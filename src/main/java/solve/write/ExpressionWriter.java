package solve.write;

import java.util.List;
import java.util.Locale;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;

/**
 * Writes expressions, with parentheses only where they are needed. A param has become its number by
 * now, except for the lists that entries are taken from, which are collected.
 */
final class ExpressionWriter implements Expression.Visitor<ExpressionWriter.Phrase> {
  /** How tightly a phrase holds together, loosest first. */
  enum Binding {
    OR,
    AND,
    NOT,
    COMPARISON,
    SUM,
    PRODUCT,
    TERM;

    Binding tighter() {
      return switch (this) {
        case OR -> AND;
        case AND -> NOT;
        case NOT -> COMPARISON;
        case COMPARISON -> SUM;
        case SUM -> PRODUCT;
        case PRODUCT, TERM -> TERM;
      };
    }
  }

  record Phrase(String text, Binding binding) {}

  private final Puzzle puzzle;
  private final SetNames sets;
  private final Value.Fields lists = new Value.Fields();

  ExpressionWriter(Puzzle puzzle, SetNames sets) {
    this.puzzle = puzzle;
    this.sets = sets;
  }

  Value write(Expression expression) {
    if (expression instanceof Expression.Constant constant) {
      return new Value.Decimal(constant.value());
    }
    return new Value.Text(text(expression, Binding.OR));
  }

  /** The params that have been used so far. */
  Value.Fields lists() {
    return lists;
  }

  /** The text for a spot that needs at least the given binding. */
  private String text(Expression expression, Binding needed) {
    Phrase phrase = expression.accept(this);
    return phrase.binding().compareTo(needed) < 0 ? "(" + phrase.text() + ")" : phrase.text();
  }

  private static Phrase term(String text) {
    return new Phrase(text, Binding.TERM);
  }

  private static Phrase call(String function, String argument) {
    return term(function + "(" + argument + ")");
  }

  @Override
  public Phrase constant(Expression.Constant constant) {
    return term(Decimals.text(constant.value()));
  }

  @Override
  public Phrase reading(Expression.Reading reading) {
    if (reading instanceof Expression.Route route) {
      return call(route.leaving() ? "from" : "to", puzzle.river().name(route.place()));
    }
    if (reading instanceof Expression.CounterValue value) {
      return term(puzzle.counters().get(value.counter()).name());
    }
    String who = sets.name(reading.who());
    if (reading instanceof Expression.Total total) {
      return total.measure() == Measure.HEADS
          ? term(who)
          : call(total.measure().name().toLowerCase(Locale.ROOT), who);
    }
    if (reading instanceof Expression.Slowest) {
      return call("time", who);
    }
    int place = ((Expression.Ashore) reading).place();
    return switch (place) {
      case Expression.Ashore.BEHIND -> call("behind", who);
      case Expression.Ashore.AHEAD -> call("ahead", who);
      default -> term(who + " at " + puzzle.river().name(place));
    };
  }

  @Override
  public Phrase chain(Expression.Chain chain) {
    List<Expression> operands = chain.operands();
    Operator first = chain.operators().get(0);
    // The model keeps -x as 0 - x, and not x as 0 = x.
    if (operands.size() == 2
        && operands.get(0) instanceof Expression.Constant left
        && left.value().signum() == 0) {
      if (first == Operator.MINUS) {
        return term("-" + text(operands.get(1), Binding.TERM));
      }
      if (first == Operator.EQUAL) {
        return new Phrase("not " + text(operands.get(1), Binding.NOT), Binding.NOT);
      }
    }
    Binding binding = binding(first);
    Binding tighter = binding.tighter();
    StringBuilder text =
        new StringBuilder(text(operands.get(0), first == Operator.TIMES ? binding : tighter));
    for (int i = 1; i < operands.size(); i++) {
      text.append(' ')
          .append(sign(chain.operators().get(i - 1)))
          .append(' ')
          .append(text(operands.get(i), tighter));
    }
    return new Phrase(text.toString(), binding);
  }

  private static Binding binding(Operator operator) {
    return switch (operator) {
      case OR -> Binding.OR;
      case AND -> Binding.AND;
      case LESS, AT_MOST, EQUAL, UNEQUAL, AT_LEAST, MORE -> Binding.COMPARISON;
      case PLUS, MINUS -> Binding.SUM;
      case TIMES -> Binding.PRODUCT;
    };
  }

  private static String sign(Operator operator) {
    return switch (operator) {
      case OR -> "or";
      case AND -> "and";
      case LESS -> "<";
      case AT_MOST -> "<=";
      case EQUAL -> "=";
      case UNEQUAL -> "!=";
      case AT_LEAST -> ">=";
      case MORE -> ">";
      case PLUS -> "+";
      case MINUS -> "-";
      case TIMES -> "*";
    };
  }

  @Override
  public Phrase remainder(Expression.Remainder remainder) {
    return new Phrase(
        text(remainder.dividend(), Binding.PRODUCT)
            + " % "
            + text(remainder.divisor(), Binding.TERM),
        Binding.PRODUCT);
  }

  @Override
  public Phrase abs(Expression.Abs abs) {
    return call("abs", text(abs.operand(), Binding.OR));
  }

  @Override
  public Phrase floor(Expression.Floor floor) {
    return call("floor", text(floor.operand(), Binding.OR));
  }

  @Override
  public Phrase entry(Expression.Entry entry) {
    lists.fields().computeIfAbsent(entry.list(), unused -> Value.numbers(entry.values()));
    return call(entry.list(), text(entry.index(), Binding.OR));
  }
}
