package solve.english;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Expression.Chain;
import solve.puzzle.Expression.Constant;
import solve.puzzle.Operator;

/**
 * The truth of an expression in words. Each "not" is pushed down to a simple condition, so {@code
 * not (goat or wolf > 2)} is "the goat is not aboard and at most 2 wolves are aboard".
 */
final class ConditionWords {
  private final ExpressionWords amounts;
  private final WhoWords whos;
  private final PlaceWords places;

  ConditionWords(ExpressionWords amounts, WhoWords whos, PlaceWords places) {
    this.amounts = amounts;
    this.whos = whos;
    this.places = places;
  }

  /** Whether an expression is 1 or 0, as something is so or not. */
  boolean isCondition(Expression expression) {
    HeadCount heads = HeadCount.of(expression);
    if (heads != null) {
      return whos.isIndividual(heads.who());
    }
    return expression instanceof Expression.Route
        || (expression instanceof Chain chain && !chain.operators().get(0).isArithmetic());
  }

  /** Says that an expression has this truth. */
  Clause clause(Expression expression, boolean truth) {
    if (expression instanceof Chain chain && !chain.operators().get(0).isArithmetic()) {
      return chain.operators().get(0).isLogical() ? logic(chain, truth) : comparisons(chain, truth);
    }
    if (expression instanceof Expression.Route route) {
      return Clause.simple(
          (truth ? "the boat is " : "the boat is not ")
              + (route.leaving() ? "leaving " : "going to ")
              + places.name(route.place()));
    }
    HeadCount heads = HeadCount.of(expression);
    if (heads == null || heads.who().isEmpty()) {
      return Clause.simple(amounts.side(expression) + (truth ? " is not 0" : " is 0"));
    }
    return Clause.simple(truth ? presence(heads) : absence(heads));
  }

  private String presence(HeadCount heads) {
    if (whos.isIndividual(heads.who())) {
      return whos.all(heads.who()) + " is " + amounts.spot(heads);
    }
    return counting(Operator.AT_LEAST, BigDecimal.ONE, heads);
  }

  private String absence(HeadCount heads) {
    if (!whos.isIndividual(heads.who())) {
      return whos.none(heads.who()) + " is " + amounts.spot(heads);
    }
    List<String> spots = amounts.spots(heads);
    return whos.all(heads.who())
        + (spots.size() == 1 ? " is not " : " is neither ")
        + String.join(" nor ", spots);
  }

  private Clause logic(Chain chain, boolean truth) {
    List<Clause> parts = new ArrayList<>();
    for (Expression operand : chain.operands()) {
      parts.add(clause(operand, truth));
    }
    return Clause.joined((chain.operators().get(0) == Operator.AND) == truth, parts);
  }

  private Clause comparisons(Chain chain, boolean truth) {
    if (chain.operands().subList(1, chain.operators().size()).stream()
        .anyMatch(ConditionWords::hasComparison)) {
      return unbroken(chain, truth);
    }
    List<Clause> parts = new ArrayList<>();
    for (int i = 0; i < chain.operators().size(); i++) {
      Operator operator = truth ? chain.operators().get(i) : opposite(chain.operators().get(i));
      Expression left = chain.operands().get(i);
      Expression right = chain.operands().get(i + 1);
      parts.add(
          left instanceof Constant
              ? comparison(right, mirrored(operator), left)
              : comparison(left, operator, right));
    }
    return Clause.joined(truth, parts);
  }

  private static boolean hasComparison(Expression expression) {
    return (expression instanceof Chain chain && !chain.operators().get(0).isArithmetic())
        || expression.operands().stream().anyMatch(ConditionWords::hasComparison);
  }

  /** Says b only once in {@code a < b < c}, since each nested chain would double the words. */
  private Clause unbroken(Chain chain, boolean truth) {
    List<String> links = new ArrayList<>();
    for (int i = 0; i < chain.operators().size(); i++) {
      links.add(
          "is "
              + words(chain.operators().get(i))
              + " "
              + amounts.side(chain.operands().get(i + 1)));
    }
    String text = amounts.side(chain.operands().get(0)) + " " + String.join(", which ", links);
    return Clause.simple(truth ? text : "it is false that (" + text + ")");
  }

  private Clause comparison(Expression left, Operator operator, Expression right) {
    if (right instanceof Constant constant) {
      return comparison(left, operator, constant.value());
    }
    boolean more = operator == Operator.MORE;
    if ((more || operator == Operator.LESS) && isCondition(left) && isCondition(right)) {
      return both(left, more, right, !more);
    }
    boolean equal = operator == Operator.EQUAL;
    if ((equal || operator == Operator.UNEQUAL) && isSimpleBit(left) && isSimpleBit(right)) {
      return Clause.joined(
          false, List.of(both(left, true, right, equal), both(left, false, right, !equal)));
    }
    String verb =
        switch (operator) {
          case EQUAL -> " equals ";
          case UNEQUAL -> " differs from ";
          default -> " is " + words(operator) + " ";
        };
    return Clause.simple(amounts.side(left) + verb + amounts.side(right));
  }

  private Clause both(Expression one, boolean oneTruth, Expression other, boolean otherTruth) {
    return Clause.joined(true, List.of(clause(one, oneTruth), clause(other, otherTruth)));
  }

  private boolean isSimpleBit(Expression expression) {
    if (expression instanceof Expression.CounterValue counter) {
      return isOne(counter.bound());
    }
    return expression instanceof Expression.Reading && isCondition(expression);
  }

  private Clause comparison(Expression left, Operator operator, BigDecimal number) {
    HeadCount heads = HeadCount.of(left);
    boolean yesOrNo = isCondition(left);
    if (heads != null || yesOrNo) {
      // A test that tells only 0 from the other counts is a test of whether anyone is there.
      boolean atZero = holds(0, operator, number);
      boolean atOne = holds(1, operator, number);
      boolean ordering = operator != Operator.EQUAL && operator != Operator.UNEQUAL;
      if (atZero != atOne && (yesOrNo || ordering || number.signum() == 0)) {
        return clause(left, atOne);
      }
    }
    if (heads != null && !yesOrNo && !heads.who().isEmpty() && operator != Operator.UNEQUAL) {
      return Clause.simple(counting(operator, number, heads));
    }
    if (operator != Operator.UNEQUAL && left instanceof Chain sum && isSumOfConditions(sum)) {
      List<String> cases = sum.operands().stream().map(one -> clause(one, true).text()).toList();
      return Clause.simple(
          quantity(operator, number)
              + " of these "
              + verb(number)
              + " true ("
              + String.join("; ", cases)
              + ")");
    }
    return Clause.simple(
        amounts.side(left) + " is " + words(operator) + " " + Decimals.text(number));
  }

  private boolean isSumOfConditions(Chain chain) {
    return chain.operators().stream().allMatch(Operator.PLUS::equals)
        && chain.operands().stream().allMatch(this::isCondition);
  }

  private static boolean holds(long count, Operator operator, BigDecimal number) {
    List<Expression> sides = List.of(new Constant(BigDecimal.valueOf(count)), new Constant(number));
    return Chain.of(operator, sides).evaluate(reading -> BigDecimal.ZERO).signum() != 0;
  }

  /** "more than 2 goats are aboard". */
  private String counting(Operator operator, BigDecimal number, HeadCount heads) {
    String counted = whos.counted(heads.who(), !isOne(number));
    return String.join(" ", quantity(operator, number), counted, verb(number), amounts.spot(heads));
  }

  private static String quantity(Operator operator, BigDecimal number) {
    String relation = operator == Operator.LESS ? "fewer than" : words(operator);
    return relation + " " + (isOne(number) ? "one" : Decimals.text(number));
  }

  private static String verb(BigDecimal number) {
    return isOne(number) ? "is" : "are";
  }

  private static boolean isOne(BigDecimal number) {
    return number.compareTo(BigDecimal.ONE) == 0;
  }

  static String words(Operator operator) {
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

  /** The comparison that holds just when this one does not. */
  private static Operator opposite(Operator comparison) {
    return switch (comparison) {
      case LESS -> Operator.AT_LEAST;
      case AT_MOST -> Operator.MORE;
      case EQUAL -> Operator.UNEQUAL;
      case UNEQUAL -> Operator.EQUAL;
      case AT_LEAST -> Operator.LESS;
      case MORE -> Operator.AT_MOST;
      default -> throw new IllegalArgumentException(comparison + " is no comparison");
    };
  }

  /** The same comparison with its sides exchanged. */
  private static Operator mirrored(Operator comparison) {
    return switch (comparison) {
      case LESS -> Operator.MORE;
      case AT_MOST -> Operator.AT_LEAST;
      case AT_LEAST -> Operator.AT_MOST;
      case MORE -> Operator.LESS;
      default -> comparison;
    };
  }
}
