package solve.english;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Expression.Chain;
import solve.puzzle.Expression.Constant;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Noun;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.ValueRange;
import solve.puzzle.Who;

/**
 * Puts an expression into exact English, as a condition or as an amount.
 *
 * <p>The condition {@code not (goat or wolf > 2)} is "the goat is not aboard and at most 2 wolves
 * are aboard", since each "not" is pushed down to a simple clause. The amount {@code 5 - 4 * Ann}
 * is "5, minus 4 if Ann is aboard". Brackets appear wherever words would leave the grouping open.
 */
public final class ExpressionWords {
  private static final int MAX_LISTED_INDICES = 6;
  private static final String SELF = "that traveller";

  private final Puzzle puzzle;
  private final TravellerWords travellers;
  private final PlaceWords places;
  private final String here;

  /** What comes before "on the far bank". */
  private final String waiting;

  private final Map<String, Expression.Entry> listsUsed = new LinkedHashMap<>();

  /** Takes the word for where a bare name counts travellers: "present" or "aboard". */
  public ExpressionWords(Puzzle puzzle, TravellerWords travellers, String here) {
    this(puzzle, travellers, here, "waiting ");
  }

  private ExpressionWords(Puzzle puzzle, TravellerWords travellers, String here, String waiting) {
    this.puzzle = puzzle;
    this.travellers = travellers;
    this.places = new PlaceWords(puzzle.river());
    this.here = here;
    this.waiting = waiting;
  }

  /**
   * A puzzle's {@code until}, to end a sentence, with the full stop and the lists that it names:
   * "at least 3 scouts are on the far bank."
   */
  public static String until(Puzzle puzzle, Goal.Until until) {
    ExpressionWords words = new ExpressionWords(puzzle, new TravellerWords(puzzle), "", "");
    return words.clause(until.expression(), true).text() + "." + words.definitions();
  }

  /** The two operands, if the expression is this operator between two, and otherwise none. */
  public static List<Expression> pair(Expression expression, Operator operator) {
    boolean isPair =
        expression instanceof Chain chain && chain.operators().equals(List.of(operator));
    return isPair ? expression.operands() : List.of();
  }

  // Conditions

  /**
   * A condition in words: a simple one, or several that are joined by "and" or "or".
   *
   * @param words the simple condition, or the word that joins the parts
   * @param test what a simple condition says, if it compares a head count with a number
   */
  record Clause(String words, List<Clause> parts, @Nullable CountTest test) {
    Clause(String words) {
      this(words, List.of(), null);
    }

    /** Those of whom the clause says that at least one is there, or null for any other clause. */
    @Nullable HeadCount present() {
      return test != null && test.isPresence() ? test.heads() : null;
    }

    /** The parts, if this word joins them, and otherwise the clause itself. */
    List<Clause> split(String word) {
      return words.equals(word) ? parts : List.of(this);
    }

    /**
     * Commas show the outermost grouping, and brackets show the third level and deeper ones. So
     * {@code a and (b or c and d)} is "a, and either b or (c and d)".
     */
    String text() {
      if (parts.isEmpty()) {
        return words;
      }
      List<String> texts = new ArrayList<>();
      boolean plain = true;
      for (Clause part : parts) {
        String text = part.nestedText();
        texts.add(part.words.equals("or") ? "either " + text : text);
        plain &= !text.contains(", ") && !text.contains(" and ") && !text.contains(" or ");
      }
      return plain ? English.list(texts, words) : String.join(", " + words + " ", texts);
    }

    private String nestedText() {
      List<String> texts = new ArrayList<>();
      for (Clause part : parts) {
        texts.add(part.parts.isEmpty() ? part.words : "(" + part.nestedText() + ")");
      }
      return parts.isEmpty() ? words : String.join(" " + words + " ", texts);
    }
  }

  /** A head count compared with a number. */
  record CountTest(HeadCount heads, Operator operator, BigDecimal number) {
    boolean is(Operator other, int value) {
      return operator == other && number.compareTo(BigDecimal.valueOf(value)) == 0;
    }

    boolean isPresence() {
      return is(Operator.MORE, 0);
    }

    boolean failsForNobody() {
      return !operator.holds(BigDecimal.ZERO.compareTo(number));
    }

    boolean isAbsence() {
      return is(Operator.EQUAL, 0);
    }
  }

  /**
   * A sum that counts some travellers, each at most once, such as {@code wolf + goat} or {@code
   * pirate + behind(pirate)}.
   *
   * @param here whether it counts those who are at the place being judged, or aboard
   * @param ashore a place where it counts them too, as in {@link Expression.Ashore}
   */
  record HeadCount(Who who, boolean here, @Nullable Integer ashore) {
    static @Nullable HeadCount of(Expression expression) {
      if (expression instanceof Expression.Total total && total.measure() == Measure.HEADS) {
        return new HeadCount(total.who(), true, null);
      }
      if (expression instanceof Expression.Ashore ashore) {
        return new HeadCount(ashore.who(), false, ashore.place());
      }
      if (!isSum(expression)) {
        return null;
      }
      HeadCount sum = of(expression.operands().get(0));
      for (int i = 1; sum != null && i < expression.operands().size(); i++) {
        sum = sum.plus(of(expression.operands().get(i)));
      }
      return sum;
    }

    private @Nullable HeadCount plus(@Nullable HeadCount other) {
      if (other == null) {
        return null;
      }
      if (ashore == null && other.ashore == null) {
        boolean disjoint = who.minus(other.who).equals(who);
        return disjoint ? new HeadCount(Who.union(List.of(who, other.who)), true, null) : null;
      }
      if (!who.equals(other.who)
          || here == other.here
          || (ashore != null && other.ashore != null)) {
        return null;
      }
      return new HeadCount(who, true, ashore != null ? ashore : other.ashore);
    }
  }

  /** Says that an expression is true, or that it is false. */
  Clause clause(Expression expression, boolean truth) {
    if (expression instanceof Chain chain && chain.operators().get(0).isLogical()) {
      boolean isAnd = chain.operators().get(0) == Operator.AND;
      // A param that switches a part on or off leaves a constant, as in "a or 0".
      List<Expression> telling =
          chain.operands().stream().filter(part -> !isAlways(part, isAnd)).toList();
      List<Clause> parts =
          (telling.isEmpty() ? chain.operands() : telling)
              .stream().map(part -> clause(part, truth)).toList();
      return isAnd == truth ? allOf(parts) : anyOf(parts);
    }
    if (expression instanceof Chain chain && !chain.operators().get(0).isArithmetic()) {
      return comparisons(chain, truth);
    }
    if (expression instanceof Expression.Route route) {
      String way = (route.leaving() ? "leaving " : "going to ") + places.name(route.place());
      return new Clause((truth ? "the boat is " : "the boat is not ") + way);
    }
    HeadCount self = selfCount(expression);
    if (self != null) {
      return new Clause(SELF + (truth ? " is " : " is not ") + spot(self));
    }
    HeadCount heads = HeadCount.of(expression);
    if (heads == null || heads.who().isEmpty()) {
      return new Clause(side(expression) + (truth ? " is not 0" : " is 0"));
    }
    return presence(heads, truth);
  }

  private static boolean isAlways(Expression condition, boolean truth) {
    ValueRange range = ValueRange.of(condition);
    return range.isExact() && (range.low().signum() != 0) == truth;
  }

  /** Where an expression looks for {@code self}, if it counts nobody else. */
  private @Nullable HeadCount selfCount(Expression expression) {
    return expression instanceof Expression.WithSelf own && isOnlySelf(own)
        ? HeadCount.of(own.reading())
        : null;
  }

  private boolean isOnlySelf(Expression.WithSelf own) {
    return own.reading().who().isEmpty() && own.selves().equals(Who.range(0, puzzle.cast().size()));
  }

  private Clause presence(HeadCount heads, boolean truth) {
    Who who = heads.who();
    String is = travellers.isOrAre(who);
    List<String> spots = spots(heads);
    String words;
    if (truth || !travellers.isIndividual(who)) {
      words = (truth ? travellers.some(who) : travellers.none(who)) + is + spot(heads);
    } else {
      String not = spots.size() == 1 ? "not " : "neither ";
      words = travellers.all(who) + is + not + String.join(" nor ", spots);
    }
    Operator operator = truth ? Operator.MORE : Operator.EQUAL;
    return new Clause(words, List.of(), new CountTest(heads, operator, BigDecimal.ZERO));
  }

  /** Joins with "and". It leaves out "a goat is there" beside "exactly 2 goats are there". */
  static Clause allOf(List<Clause> clauses) {
    List<Clause> parts = distinctParts(clauses, "and");
    Set<HeadCount> implied = new HashSet<>();
    for (Clause part : parts) {
      CountTest test = part.test();
      if (test != null && !test.isPresence() && test.failsForNobody()) {
        implied.add(test.heads());
      }
    }
    parts.removeIf(part -> implied.contains(part.present()));
    return parts.size() == 1 ? parts.get(0) : new Clause("and", parts, null);
  }

  /** Joins with "or". Tests of presence share one verb: "the wolf or any goat is aboard". */
  private Clause anyOf(List<Clause> clauses) {
    List<Clause> parts = distinctParts(clauses, "or");
    if (parts.size() == 1) {
      return parts.get(0);
    }
    HeadCount sum = parts.get(0).present();
    for (int i = 1; sum != null && i < parts.size(); i++) {
      sum = sum.plus(parts.get(i).present());
    }
    return sum == null ? new Clause("or", parts, null) : presence(sum, true);
  }

  private static List<Clause> distinctParts(List<Clause> clauses, String word) {
    Set<Clause> parts = new LinkedHashSet<>();
    clauses.forEach(clause -> parts.addAll(clause.split(word)));
    return new ArrayList<>(parts);
  }

  private Clause comparisons(Chain chain, boolean truth) {
    List<Expression> middle = chain.operands().subList(1, chain.operators().size());
    if (middle.stream().anyMatch(ExpressionWords::containsCondition)) {
      return unbrokenChain(chain, truth);
    }
    List<Clause> parts = new ArrayList<>();
    for (int i = 0; i < chain.operators().size(); i++) {
      Operator operator = truth ? chain.operators().get(i) : chain.operators().get(i).opposite();
      Expression left = chain.operands().get(i);
      Expression right = chain.operands().get(i + 1);
      parts.add(
          left instanceof Constant
              ? comparison(right, operator.mirrored(), left)
              : comparison(left, operator, right));
    }
    return truth ? allOf(parts) : anyOf(parts);
  }

  private static boolean containsCondition(Expression expression) {
    return (expression instanceof Chain chain && !chain.operators().get(0).isArithmetic())
        || expression.operands().stream().anyMatch(ExpressionWords::containsCondition);
  }

  /** Says b only once in {@code a < b < c}, since each nested chain would double the words. */
  private Clause unbrokenChain(Chain chain, boolean truth) {
    List<String> links = new ArrayList<>();
    for (int i = 0; i < chain.operators().size(); i++) {
      links.add("is " + chain.operators().get(i).words() + " " + side(chain.operands().get(i + 1)));
    }
    String text = side(chain.operands().get(0)) + " " + String.join(", which ", links);
    return new Clause(truth ? text : "it is false that (" + text + ")");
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
    if ((equal || operator == Operator.UNEQUAL) && isZeroOrOne(left) && isZeroOrOne(right)) {
      return anyOf(List.of(both(left, true, right, equal), both(left, false, right, !equal)));
    }
    String verb =
        switch (operator) {
          case EQUAL -> " equals ";
          case UNEQUAL -> " differs from ";
          default -> " is " + operator.words() + " ";
        };
    return new Clause(side(left) + verb + side(right));
  }

  private Clause comparison(Expression left, Operator operator, BigDecimal number) {
    HeadCount heads = HeadCount.of(left);
    boolean yesOrNo = isCondition(left);
    if (heads != null || yesOrNo) {
      // A test that only tells 0 from all other counts asks whether anyone is there.
      boolean atZero = operator.holds(BigDecimal.ZERO.compareTo(number));
      boolean atOne = operator.holds(BigDecimal.ONE.compareTo(number));
      boolean ordering = operator != Operator.EQUAL && operator != Operator.UNEQUAL;
      if (atZero != atOne && (yesOrNo || ordering || number.signum() == 0)) {
        return clause(left, atOne);
      }
    }
    boolean one = number.compareTo(BigDecimal.ONE) == 0;
    String quantity =
        (operator == Operator.LESS ? "fewer than" : operator.words())
            + (one ? " one " : " " + Decimals.text(number) + " ");
    String is = one ? " is " : " are ";
    if (operator != Operator.UNEQUAL && heads != null && !yesOrNo && !heads.who().isEmpty()) {
      String words = quantity + travellers.counted(heads.who(), !one) + is + spot(heads);
      return new Clause(words, List.of(), new CountTest(heads, operator, number));
    }
    if (operator != Operator.UNEQUAL
        && isSum(left)
        && left.operands().stream().allMatch(this::isCondition)) {
      List<String> cases = left.operands().stream().map(part -> clause(part, true).text()).toList();
      return new Clause(quantity + "of these" + is + "true (" + String.join("; ", cases) + ")");
    }
    return new Clause(side(left) + " is " + operator.words() + " " + Decimals.text(number));
  }

  private Clause both(Expression one, boolean oneTruth, Expression other, boolean otherTruth) {
    return allOf(List.of(clause(one, oneTruth), clause(other, otherTruth)));
  }

  /** Whether an expression is 1 or 0 according to whether something is true. */
  private boolean isCondition(Expression expression) {
    HeadCount heads = HeadCount.of(expression);
    if (heads != null) {
      return travellers.isIndividual(heads.who());
    }
    return expression instanceof Expression.Route
        || selfCount(expression) != null
        || (expression instanceof Chain chain && !chain.operators().get(0).isArithmetic());
  }

  /** Whether an expression is a single reading whose only values are 0 and 1. */
  private boolean isZeroOrOne(Expression expression) {
    if (expression instanceof Expression.CounterValue counter) {
      return counter.bound().compareTo(BigDecimal.ONE) == 0;
    }
    return expression instanceof Expression.Reading && isCondition(expression);
  }

  private static boolean isSum(Expression expression) {
    return expression instanceof Chain chain
        && chain.operators().stream().allMatch(Operator.PLUS::equals);
  }

  /** The places that a head count covers: "aboard or waiting on the island". */
  private String spot(HeadCount heads) {
    return String.join(" or ", spots(heads));
  }

  private List<String> spots(HeadCount heads) {
    Integer ashore = heads.ashore();
    if (ashore == null) {
      return List.of(here);
    }
    return heads.here() ? List.of(here, spot(ashore)) : List.of(spot(ashore));
  }

  private String spot(int place) {
    return switch (place) {
      case Expression.CounterSum.HERE -> here;
      case Expression.Ashore.BEHIND -> "left behind";
      case Expression.Ashore.AHEAD -> "waiting where the boat will land";
      default -> waiting + places.at(place);
    };
  }

  // Amounts

  /** How loosely a phrase holds together, which decides where it needs brackets. */
  private enum Grouping {
    /** "the number of goats aboard". */
    TERM,
    /** "5 plus the number of goats aboard". */
    ARITHMETIC,
    /** "4 if Ann is aboard, and otherwise 0". */
    CLAUSE
  }

  private record Phrase(String text, Grouping grouping) {
    String bracketedAbove(Grouping loosest) {
      return grouping.compareTo(loosest) > 0 ? "(" + text + ")" : text;
    }
  }

  /** The value of an expression, as a phrase that ends a sentence. */
  public String amount(Expression expression) {
    if (expression instanceof Expression.Entry entry) {
      return values(entry) + " when " + side(entry.index()) + " is " + indices(entry);
    }
    return phrase(expression).text();
  }

  /** The same for an amount that is added or taken away, where "otherwise 0" is understood. */
  public String change(Expression expression) {
    String conditional = conditional(expression);
    return conditional == null ? amount(expression) : conditional;
  }

  /** A sentence, after a space, for each list that the phrases so far have named. */
  public String definitions() {
    StringBuilder text = new StringBuilder();
    for (Expression.Entry entry : listsUsed.values()) {
      text.append(" The ").append(English.quoted(entry.list())).append(" entry is ");
      text.append(values(entry)).append(" for ").append(indices(entry)).append('.');
    }
    return text.toString();
  }

  private static String values(Expression.Entry entry) {
    return English.list(entry.values().stream().map(Decimals::text).toList(), "or");
  }

  private static String indices(Expression.Entry entry) {
    int size = entry.values().size();
    if (size > MAX_LISTED_INDICES) {
      return "0, 1, 2 and so on, in that order";
    }
    List<String> indices = IntStream.range(0, size).mapToObj(Integer::toString).toList();
    return English.list(indices, "or") + (size > 1 ? ", in that order" : "");
  }

  /** One side of a comparison. */
  private String side(Expression expression) {
    return phrase(expression).bracketedAbove(Grouping.ARITHMETIC);
  }

  private String term(Expression expression) {
    return phrase(expression).bracketedAbove(Grouping.TERM);
  }

  private Phrase phrase(Expression expression) {
    String conditional = conditional(expression);
    if (conditional != null) {
      return new Phrase(conditional + ", and otherwise 0", Grouping.CLAUSE);
    }
    HeadCount heads = HeadCount.of(expression);
    if (heads != null) {
      return new Phrase(number(heads), Grouping.TERM);
    }
    if (expression instanceof Constant constant) {
      return new Phrase(Decimals.text(constant.value()), Grouping.TERM);
    }
    if (expression instanceof Expression.WithSelf own) {
      return withSelf(own);
    }
    if (expression instanceof Expression.Reading reading) {
      return new Phrase(reading(reading), Grouping.TERM);
    }
    if (expression instanceof Chain chain) {
      return arithmetic(chain);
    }
    Expression operand = expression.operands().get(0);
    if (expression instanceof Expression.Entry entry) {
      listsUsed.putIfAbsent(entry.list(), entry);
      String list = English.quoted(entry.list());
      return new Phrase("the " + list + " entry for " + term(operand), Grouping.TERM);
    }
    if (expression instanceof Expression.Remainder remainder) {
      boolean mayBeNegative = ValueRange.of(operand).low().signum() < 0;
      String name = mayBeNegative ? "the remainder (never below 0)" : "the remainder";
      String division = side(operand) + " is divided by " + term(remainder.divisor());
      return new Phrase(name + " when " + division, Grouping.ARITHMETIC);
    }
    return call((Expression.Call) expression, operand);
  }

  private Phrase call(Expression.Call call, Expression first) {
    List<Expression> ends = pair(first, Operator.MINUS);
    boolean ofTwo = call.operands().size() == 2;
    String text =
        switch (call.kind()) {
          case FLOOR -> side(first) + ", rounded down";
          case ABS ->
              ends.isEmpty()
                  ? "the absolute value of " + term(first)
                  : "the gap between " + terms(ends);
          case MIN -> (ofTwo ? "the smaller of " : "the smallest of ") + terms(call.operands());
          case MAX -> (ofTwo ? "the larger of " : "the largest of ") + terms(call.operands());
        };
    return new Phrase(
        text, call.kind() == Expression.Call.Kind.FLOOR ? Grouping.CLAUSE : Grouping.ARITHMETIC);
  }

  private String terms(List<Expression> operands) {
    return English.list(operands.stream().map(this::term).toList(), "and");
  }

  /** "4 if Ann is aboard" for {@code 4 * Ann}, or null if the amount is not of that shape. */
  private @Nullable String conditional(Expression expression) {
    if (isCondition(expression)) {
      return "1" + ifTrue(expression);
    }
    List<Expression> factors = pair(expression, Operator.TIMES);
    for (int i = 0; i < factors.size(); i++) {
      if (isCondition(factors.get(i))) {
        return term(factors.get(1 - i)) + ifTrue(factors.get(i));
      }
    }
    return null;
  }

  private String ifTrue(Expression condition) {
    Clause clause = clause(condition, true);
    return " if " + (clause.parts().isEmpty() ? clause.text() : "(" + clause.text() + ")");
  }

  private String number(HeadCount heads) {
    if (heads.who().isEmpty()) {
      return "0";
    }
    Noun noun = travellers.noun(heads.who());
    if (noun == null) {
      return "the number of those " + spot(heads) + " among " + travellers.all(heads.who());
    }
    return "the number of " + noun.plural() + " " + spot(heads);
  }

  private Phrase withSelf(Expression.WithSelf own) {
    Expression.Reading reading = own.reading();
    if (!isOnlySelf(own)) {
      Who never = Who.range(0, puzzle.cast().size()).minus(own.selves());
      if (own.selves().isEmpty()) {
        return new Phrase(phrase(reading).text() + ", not counting " + SELF, Grouping.CLAUSE);
      }
      String unless = never.isEmpty() ? "" : " unless it is " + travellers.any(never);
      return new Phrase(
          phrase(reading).text() + ", counting " + SELF + " among them" + unless, Grouping.CLAUSE);
    }
    String attribute = "time";
    int place = Expression.CounterSum.HERE;
    if (reading instanceof Expression.CounterSum sum) {
      attribute = English.quoted(sum.variable().name());
      place = sum.place();
    } else if (reading instanceof Expression.Total total) {
      attribute = total.measure().keyword();
    }
    String value = SELF + "'s " + attribute;
    return place == Expression.CounterSum.ANYWHERE
        ? new Phrase(value, Grouping.TERM)
        : new Phrase(value + " if " + spot(place) + ", and otherwise 0", Grouping.CLAUSE);
  }

  /** A counter, a total weight or value, or a time. */
  private String reading(Expression.Reading reading) {
    if (reading instanceof Expression.CounterValue value) {
      return English.quoted(value.variable().name());
    }
    Who who = reading.who();
    if (who.isEmpty()) {
      return "0";
    }
    if (reading instanceof Expression.CounterSum sum) {
      String name = English.quoted(sum.variable().name());
      boolean anywhere = sum.place() == Expression.CounterSum.ANYWHERE;
      if (anywhere && travellers.isIndividual(who)) {
        return "the " + name + " of " + travellers.all(who);
      }
      String owners = anywhere ? travellers.all(who) : those(who, spot(sum.place()));
      return "the total " + name + " of " + owners;
    }
    String those = those(who, here);
    if (reading instanceof Expression.Total total) {
      return "the total " + total.measure().keyword() + " of " + those;
    }
    boolean someoneIsAboard = puzzle.boat().crew() > 0 && puzzle.rowers().minus(who).isEmpty();
    return "the time of the slowest of " + those + (someoneIsAboard ? "" : " (0 if none is)");
  }

  /** "those aboard", "the goats aboard", or "those aboard among A and B". */
  private String those(Who who, String spot) {
    if (travellers.isEveryone(who)) {
      return "those " + spot;
    }
    String all = travellers.all(who);
    return travellers.noun(who) == null ? "those " + spot + " among " + all : all + " " + spot;
  }

  private Phrase arithmetic(Chain chain) {
    List<String> terms = new ArrayList<>(List.of(term(chain.operands().get(0))));
    boolean hasCondition = false;
    for (int i = 0; i < chain.operators().size(); i++) {
      Operator operator = chain.operators().get(i);
      Expression operand = chain.operands().get(i + 1);
      String conditional = operator == Operator.TIMES ? null : conditional(operand);
      hasCondition |= conditional != null;
      terms.add(operator.words() + " " + (conditional == null ? term(operand) : conditional));
    }
    if (hasCondition) {
      return new Phrase(String.join(", ", terms), Grouping.CLAUSE);
    }
    return new Phrase(String.join(" ", terms), Grouping.ARITHMETIC);
  }
}
