package solve.render.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Expression.Chain;
import solve.puzzle.Measure;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;

/**
 * An expression in English. {@code goat and not farmer} is "the goat is there and the farmer is not
 * there". Brackets are kept wherever words alone would leave the grouping open.
 */
public final class ExpressionWords {
  /** Some travellers, counted at a spot such as "aboard". */
  private record Heads(Who who, String spot) {}

  private final Puzzle puzzle;
  private final WhoWords whos;
  private final String here;

  /** Takes the word for where a plain name counts: "there" or "aboard". */
  public ExpressionWords(Puzzle puzzle, WhoWords whos, String here) {
    this.puzzle = puzzle;
    this.whos = whos;
    this.here = here;
  }

  /** A clause that holds when the expression is true. */
  public String condition(Expression expression) {
    Expression denied = denied(expression);
    if (denied != null) {
      return denial(denied);
    }
    if (expression instanceof Chain chain && isCondition(chain)) {
      return chain.operators().get(0).isLogical() ? logic(chain) : comparisons(chain);
    }
    if (expression instanceof Expression.Route route) {
      return "the boat is " + way(route);
    }
    Heads heads = heads(expression);
    if (heads == null) {
      return amount(expression) + " is not 0";
    }
    return whos.isIndividual(heads.who())
        ? whos.all(heads.who()) + " is " + heads.spot()
        : counting("at least ", BigDecimal.ONE, heads);
  }

  /** A phrase for the expression's value. */
  public String amount(Expression expression) {
    Heads heads = heads(expression);
    if (heads != null && !whos.isIndividual(heads.who())) {
      String counted = whos.counted(heads.who(), true);
      return "the number "
          + (counted.startsWith("of ") ? "" : "of ")
          + counted
          + " "
          + heads.spot();
    }
    if (heads != null || isCondition(expression)) {
      return "(1 if " + condition(expression) + ", else 0)";
    }
    return expression.accept(new Amount());
  }

  /** The x of {@code not x}, which is held as {@code 0 = x}. */
  private static @Nullable Expression denied(Expression expression) {
    if (expression instanceof Chain chain
        && chain.operators().equals(List.of(Operator.EQUAL))
        && isZero(chain.operands().get(0))) {
      return chain.operands().get(1);
    }
    return null;
  }

  private static boolean isZero(Expression expression) {
    return expression instanceof Expression.Constant constant && constant.value().signum() == 0;
  }

  private static boolean isCondition(Expression expression) {
    return expression instanceof Expression.Route
        || (expression instanceof Chain chain && !chain.operators().get(0).isArithmetic());
  }

  private String denial(Expression expression) {
    if (expression instanceof Expression.Route route) {
      return "the boat is not " + way(route);
    }
    if (isCondition(expression)) {
      return "it is false that (" + condition(expression) + ")";
    }
    Heads heads = heads(expression);
    if (heads == null) {
      return amount(expression) + " is 0";
    }
    return whos.isIndividual(heads.who())
        ? whos.all(heads.who()) + " is not " + heads.spot()
        : whos.none(heads.who()) + " is " + heads.spot();
  }

  private String logic(Chain chain) {
    List<String> clauses = new ArrayList<>();
    for (Expression operand : chain.operands()) {
      boolean isCompound =
          operand instanceof Chain inner
              && isCondition(inner)
              && (inner.operators().get(0).isLogical() || inner.operators().size() > 1);
      clauses.add(isCompound ? "(" + condition(operand) + ")" : condition(operand));
    }
    return String.join(chain.operators().get(0) == Operator.AND ? " and " : " or ", clauses);
  }

  private String comparisons(Chain chain) {
    List<String> clauses = new ArrayList<>();
    for (int i = 0; i < chain.operators().size(); i++) {
      clauses.add(
          comparison(
              chain.operands().get(i), chain.operators().get(i), chain.operands().get(i + 1)));
    }
    return String.join(" and ", clauses);
  }

  private String comparison(Expression left, Operator operator, Expression right) {
    if (operator == Operator.EQUAL && isZero(right)) {
      return denial(left);
    }
    Heads heads = heads(left);
    if (heads != null
        && operator != Operator.UNEQUAL
        && right instanceof Expression.Constant number) {
      return counting(words(operator) + " ", number.value(), heads);
    }
    return amount(left) + " is " + words(operator) + " " + amount(right);
  }

  /** "more than 2 goats are aboard". */
  private String counting(String relation, BigDecimal number, Heads heads) {
    boolean several = number.compareTo(BigDecimal.ONE) != 0;
    return relation
        + Decimals.text(number)
        + " "
        + whos.counted(heads.who(), several)
        + (several ? " are " : " is ")
        + heads.spot();
  }

  private static String words(Operator operator) {
    return switch (operator) {
      case TIMES -> "times";
      case PLUS -> "plus";
      case MINUS -> "minus";
      case LESS -> "less than";
      case AT_MOST -> "at most";
      case EQUAL -> "exactly";
      case UNEQUAL -> "not";
      case AT_LEAST -> "at least";
      case MORE -> "more than";
      case AND -> "and";
      case OR -> "or";
    };
  }

  /** Who is counted, if the expression is a head count. {@code wolf + goat} is one. */
  private @Nullable Heads heads(Expression expression) {
    if (expression instanceof Expression.Total total && total.measure() == Measure.HEADS) {
      return new Heads(total.who(), here);
    }
    if (expression instanceof Expression.Ashore ashore) {
      return new Heads(ashore.who(), shore(ashore.place()));
    }
    if (!(expression instanceof Chain sum)
        || !sum.operators().stream().allMatch(Operator.PLUS::equals)) {
      return null;
    }
    List<Who> parts = new ArrayList<>();
    int members = 0;
    for (Expression operand : sum.operands()) {
      if (!(operand instanceof Expression.Total total) || total.measure() != Measure.HEADS) {
        return null;
      }
      parts.add(total.who());
      members += total.who().members().length;
    }
    Who all = Who.union(parts);
    return all.members().length == members ? new Heads(all, here) : null;
  }

  private String shore(int place) {
    return switch (place) {
      case Expression.Ashore.BEHIND -> "ashore where the boat leaves";
      case Expression.Ashore.AHEAD -> "ashore where the boat is going";
      default -> "ashore at " + puzzle.river().label(place);
    };
  }

  private String way(Expression.Route route) {
    return (route.leaving() ? "leaving " : "going to ") + puzzle.river().label(route.place());
  }

  /** The values that are neither head counts nor conditions. */
  private final class Amount implements Expression.Visitor<String> {
    @Override
    public String constant(Expression.Constant constant) {
      return Decimals.text(constant.value());
    }

    @Override
    public String reading(Expression.Reading reading) {
      if (reading instanceof Expression.CounterValue value) {
        return puzzle.counters().get(value.counter()).name();
      }
      String who = whos.all(reading.who()) + " " + here;
      if (reading instanceof Expression.Total total) {
        return (total.measure() == Measure.WEIGHT ? "the weight of " : "the value of ") + who;
      }
      return "the longest time of " + who;
    }

    @Override
    public String chain(Chain chain) {
      StringBuilder text = new StringBuilder(term(chain.operands().get(0)));
      for (int i = 0; i < chain.operators().size(); i++) {
        text.append(' ').append(words(chain.operators().get(i))).append(' ');
        text.append(term(chain.operands().get(i + 1)));
      }
      return text.toString();
    }

    @Override
    public String remainder(Expression.Remainder remainder) {
      return "the remainder of "
          + term(remainder.dividend())
          + " divided by "
          + term(remainder.divisor());
    }

    @Override
    public String abs(Expression.Abs abs) {
      return "the absolute value of " + term(abs.operand());
    }

    @Override
    public String floor(Expression.Floor floor) {
      return term(floor.operand()) + " rounded down";
    }

    @Override
    public String entry(Expression.Entry entry) {
      List<String> values = entry.values().stream().map(Decimals::text).toList();
      return "entry "
          + term(entry.index())
          + ", counting from 0, of the list "
          + whos.list(values, "and");
    }

    /** An operand, in brackets if it has operands of its own. */
    private String term(Expression operand) {
      boolean isWhole =
          operand.operands().isEmpty() || isCondition(operand) || heads(operand) != null;
      return isWhole ? amount(operand) : "(" + amount(operand) + ")";
    }
  }
}
