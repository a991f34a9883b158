package solve.english;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Expression.Chain;
import solve.puzzle.Expression.Constant;
import solve.puzzle.Measure;
import solve.puzzle.Noun;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;

/**
 * An expression in English, exactly: {@code 5 - 4 * Ann} is "5, minus 4 if Ann is aboard". Brackets
 * are kept wherever words alone would leave the grouping open.
 */
public final class ExpressionWords {
  private static final int MAX_INDICES = 6;

  /** How far a phrase reaches, which decides where it needs brackets. */
  private enum Reach {
    /** "the number of goats aboard". */
    TERM,
    /** "5 plus the number of goats aboard". */
    ARITHMETIC,
    /** "4 if Ann is aboard, and otherwise 0". */
    CLAUSE
  }

  private record Phrase(String text, Reach reach) {
    String within(Reach most) {
      return reach.compareTo(most) > 0 ? "(" + text + ")" : text;
    }
  }

  private final Puzzle puzzle;
  private final WhoWords whos;
  private final PlaceWords places;
  private final ConditionWords conditions;
  private final String here;
  private final Map<String, Expression.Entry> lists = new LinkedHashMap<>();

  /** Takes the word for where a plain name counts: "present" or "aboard". */
  public ExpressionWords(Puzzle puzzle, WhoWords whos, String here) {
    this.puzzle = puzzle;
    this.whos = whos;
    this.places = new PlaceWords(puzzle.river());
    this.conditions = new ConditionWords(this, whos, places);
    this.here = here;
  }

  /** A clause that holds when the expression is true. */
  public String condition(Expression expression) {
    return conditions.clause(expression, true).text();
  }

  /** A phrase for the expression's value, to end a sentence. */
  public String amount(Expression expression) {
    if (expression instanceof Expression.Entry entry) {
      return values(entry) + " when " + side(entry.index()) + " is " + indices(entry);
    }
    return phrase(expression).text();
  }

  /** The same for an amount that is added or taken away, where 0 goes without saying. */
  public String change(Expression expression) {
    String conditional = conditional(expression);
    return conditional == null ? amount(expression) : conditional;
  }

  /** A sentence, after a space, for each list that the phrases so far have named. */
  public String definitions() {
    StringBuilder text = new StringBuilder();
    for (Expression.Entry entry : lists.values()) {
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
    if (size > MAX_INDICES) {
      return "0, 1, 2 and so on, in that order";
    }
    List<String> indices = new ArrayList<>();
    for (int index = 0; index < size; index++) {
      indices.add(Integer.toString(index));
    }
    return English.list(indices, "or") + (size > 1 ? ", in that order" : "");
  }

  /** One side of a comparison. */
  String side(Expression expression) {
    return phrase(expression).within(Reach.ARITHMETIC);
  }

  private String term(Expression expression) {
    return phrase(expression).within(Reach.TERM);
  }

  /** Where a head count looks: "aboard or waiting on the island". */
  String spot(HeadCount heads) {
    return String.join(" or ", spots(heads));
  }

  List<String> spots(HeadCount heads) {
    Integer ashore = heads.ashore();
    if (ashore == null) {
      return List.of(here);
    }
    String shore =
        switch (ashore) {
          case Expression.Ashore.BEHIND -> "left behind at the place of departure";
          case Expression.Ashore.AHEAD -> "waiting at the place of arrival";
          default -> "waiting " + places.at(ashore.intValue());
        };
    return heads.here() ? List.of(here, shore) : List.of(shore);
  }

  private Phrase phrase(Expression expression) {
    String conditional = conditional(expression);
    if (conditional != null) {
      return new Phrase(conditional + ", and otherwise 0", Reach.CLAUSE);
    }
    HeadCount heads = HeadCount.of(expression);
    return heads == null ? expression.accept(new Amount()) : new Phrase(number(heads), Reach.TERM);
  }

  private String number(HeadCount heads) {
    if (heads.who().isEmpty()) {
      return "0";
    }
    Noun noun = whos.noun(heads.who());
    if (noun == null) {
      return "the number " + spot(heads) + " among " + whos.all(heads.who());
    }
    return "the number of " + noun.plural() + " " + spot(heads);
  }

  /** "4 if Ann is aboard", for {@code 4 * Ann}. Null unless it is an amount or else 0. */
  private @Nullable String conditional(Expression expression) {
    if (conditions.isCondition(expression)) {
      return "1 if " + proviso(expression);
    }
    List<Expression> factors = Shapes.pair(expression, Operator.TIMES);
    for (int i = 0; i < factors.size(); i++) {
      if (conditions.isCondition(factors.get(i))) {
        return term(factors.get(1 - i)) + " if " + proviso(factors.get(i));
      }
    }
    return null;
  }

  private String proviso(Expression condition) {
    Clause clause = conditions.clause(condition, true);
    return clause.parts().isEmpty() ? clause.text() : "(" + clause.text() + ")";
  }

  /** The values that are neither head counts nor conditional. */
  private final class Amount implements Expression.Visitor<Phrase> {
    @Override
    public Phrase constant(Constant constant) {
      return new Phrase(Decimals.text(constant.value()), Reach.TERM);
    }

    @Override
    public Phrase reading(Expression.Reading reading) {
      if (reading instanceof Expression.CounterValue value) {
        return new Phrase(
            English.quoted(puzzle.counters().get(value.counter()).name()), Reach.TERM);
      }
      Who who = reading.who();
      if (who.isEmpty()) {
        return constant(new Constant(BigDecimal.ZERO));
      }
      if (reading instanceof Expression.Total total) {
        String measure = total.measure() == Measure.WEIGHT ? "weight" : "value";
        return new Phrase("the total " + measure + " of " + those(who), Reach.TERM);
      }
      boolean isAlwaysSomeone = puzzle.boat().crew() > 0 && puzzle.rowers().minus(who).isEmpty();
      return new Phrase(
          "the time of the slowest of " + those(who) + (isAlwaysSomeone ? "" : " (0 if none is)"),
          Reach.TERM);
    }

    private String those(Who who) {
      if (whos.isEveryone(who)) {
        return "those " + here;
      }
      if (whos.noun(who) != null) {
        return whos.all(who) + " " + here;
      }
      return "those " + here + " among " + whos.all(who);
    }

    @Override
    public Phrase chain(Chain chain) {
      List<String> terms = new ArrayList<>(List.of(term(chain.operands().get(0))));
      boolean hasProviso = false;
      for (int i = 0; i < chain.operators().size(); i++) {
        Operator operator = chain.operators().get(i);
        Expression operand = chain.operands().get(i + 1);
        String conditional = operator == Operator.TIMES ? null : conditional(operand);
        hasProviso |= conditional != null;
        terms.add(
            ConditionWords.words(operator)
                + " "
                + (conditional == null ? term(operand) : conditional));
      }
      if (hasProviso) {
        return new Phrase(String.join(", ", terms), Reach.CLAUSE);
      }
      return new Phrase(String.join(" ", terms), Reach.ARITHMETIC);
    }

    @Override
    public Phrase remainder(Expression.Remainder remainder) {
      return new Phrase(
          "the remainder"
              + (mayBeNegative(remainder.dividend()) ? " (never below 0)" : "")
              + " when "
              + side(remainder.dividend())
              + " is divided by "
              + term(remainder.divisor()),
          Reach.ARITHMETIC);
    }

    @Override
    public Phrase abs(Expression.Abs abs) {
      List<Expression> ends = Shapes.pair(abs.operand(), Operator.MINUS);
      if (!ends.isEmpty()) {
        return new Phrase(
            "the gap between " + term(ends.get(0)) + " and " + term(ends.get(1)), Reach.ARITHMETIC);
      }
      return new Phrase("the absolute value of " + term(abs.operand()), Reach.ARITHMETIC);
    }

    @Override
    public Phrase floor(Expression.Floor floor) {
      return new Phrase(side(floor.operand()) + ", rounded down", Reach.CLAUSE);
    }

    @Override
    public Phrase entry(Expression.Entry entry) {
      lists.putIfAbsent(entry.list(), entry);
      return new Phrase(
          "the " + English.quoted(entry.list()) + " entry for " + term(entry.index()), Reach.TERM);
    }
  }

  private static boolean mayBeNegative(Expression expression) {
    if (expression instanceof Constant constant) {
      return constant.value().signum() < 0;
    }
    if (expression instanceof Expression.Entry entry) {
      return entry.values().stream().anyMatch(value -> value.signum() < 0);
    }
    return (expression instanceof Chain chain && chain.operators().contains(Operator.MINUS))
        || expression.operands().stream().anyMatch(ExpressionWords::mayBeNegative);
  }
}
