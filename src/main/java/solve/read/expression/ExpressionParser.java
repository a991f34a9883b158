package solve.read.expression;

import static solve.read.source.InputException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Names;
import solve.puzzle.Operator;
import solve.puzzle.Operator.Level;
import solve.puzzle.Who;
import solve.read.expression.Expressions.Scope;
import solve.read.source.Spelling;
import solve.read.yaml.Node;

/**
 * Parses one expression by recursive descent.
 *
 * <p>Only {@code and}, {@code or} and {@code not} are reserved. {@code from} is a function only
 * before a parenthesis, and {@code at} is an operator only after a name, where a traveller called
 * {@code at} could not be.
 */
final class ExpressionParser {
  private static final int MAX_LENGTH = 10_000;
  private static final int MAX_DEPTH = 100;

  /** Each {@code %} makes the tree one deeper, which other operators do not. */
  private static final int MAX_REMAINDERS = 200;

  private static final List<String> FUNCTIONS =
      List.of("abs", "floor", "weight", "value", "time", "from", "to", "behind", "ahead");

  private final Cursor cursor;
  private final Expressions context;
  private final Namespace names;
  private final Scope scope;
  private int depth;
  private int remainders;

  private ExpressionParser(Cursor cursor, Expressions context, Scope scope) {
    this.cursor = cursor;
    this.context = context;
    this.names = context.names();
    this.scope = scope;
  }

  /** Parses a text that messages call {@code what}. */
  static Expression parse(Node.Scalar written, String what, Expressions context, Scope scope) {
    if (written.text().codePointCount(0, written.text().length()) > MAX_LENGTH) {
      throw written.error(
          what + " is longer than the limit of 10,000 characters",
          "shorten it with groups, or split it over several rules");
    }
    Cursor cursor = new Cursor(written, what);
    Expression expression = new ExpressionParser(cursor, context, scope).chain(Level.OR);
    if (!cursor.atEnd()) {
      throw cursor.unexpected("an operator");
    }
    return expression;
  }

  /** Operands that are joined by the operators of one level of precedence. */
  private Expression chain(Level level) {
    if (level == Level.PRODUCT) {
      return product();
    }
    int start = cursor.position();
    if (level == Level.COMPARISON && cursor.take("not")) {
      descend();
      return ascend(checked(Expression.Chain.not(chain(level)), start));
    }
    Level tighter = Level.values()[level.ordinal() + 1];
    List<Expression> operands = new ArrayList<>(List.of(chain(tighter)));
    List<Operator> operators = new ArrayList<>();
    for (Operator operator = operator(level); operator != null; operator = operator(level)) {
      operators.add(operator);
      operands.add(chain(tighter));
    }
    if (operators.isEmpty()) {
      return operands.get(0);
    }
    return checked(new Expression.Chain(List.copyOf(operands), List.copyOf(operators)), start);
  }

  private @Nullable Operator operator(Level level) {
    if (level == Level.COMPARISON && cursor.take("==")) {
      return Operator.EQUAL;
    }
    for (Operator operator : Operator.values()) {
      if (operator.level() == level && cursor.take(operator.symbol())) {
        return operator;
      }
    }
    return null;
  }

  /** Works from the left, so {@code a * b % c * d} is {@code ((a * b) % c) * d}. */
  private Expression product() {
    int start = cursor.position();
    Expression product = factors(operand(), start);
    for (int sign = cursor.position(); cursor.take("%"); sign = cursor.position()) {
      if (++remainders > MAX_REMAINDERS) {
        throw cursor.error(
            sign,
            cursor.what() + " has more '%' than the limit of " + MAX_REMAINDERS,
            "split it over several rules");
      }
      Expression remainder = new Expression.Remainder(product, operand(), cursor.location(sign));
      product = factors(checked(remainder, start), start);
    }
    return product;
  }

  private Expression factors(Expression first, int start) {
    List<Expression> factors = new ArrayList<>(List.of(first));
    while (cursor.take("*")) {
      factors.add(operand());
    }
    if (factors.size() == 1) {
      return first;
    }
    return checked(Expression.Chain.of(Operator.TIMES, List.copyOf(factors)), start);
  }

  private Expression operand() {
    int start = cursor.position();
    if (cursor.take("-")) {
      descend();
      return ascend(checked(Expression.Chain.negative(operand()), start));
    }
    Node.Scalar number = cursor.takeNumber();
    if (number != null) {
      refuseUnit(start, number);
      return new Expression.Constant(Numbers.literal(number, cursor.what()));
    }
    Expression term = cursor.take("(") ? parenthesized() : callOrName();
    return checked(cursor.take("at") ? atPlace(term, start) : term, start);
  }

  /**
   * A list param hides a function of the same name, except for {@code weight} and {@code value}.
   */
  private Expression callOrName() {
    int start = cursor.position();
    if (scope != Scope.NUMBER && takeCall("weight")) {
      return context.total(Measure.WEIGHT, arguments());
    }
    if (scope != Scope.NUMBER && takeCall("value")) {
      return context.total(Measure.VALUE, argumentsWith("value", start));
    }
    if (cursor.takeName(names) instanceof Namespace.Param param
        && param.isList()
        && cursor.take("(")) {
      return new Expression.Entry(
          param.name(), param.values(), parenthesized(), cursor.location(start));
    }
    cursor.moveTo(start);
    if (takeCall("abs")) {
      return new Expression.Abs(parenthesized());
    }
    if (takeCall("floor")) {
      return new Expression.Floor(parenthesized());
    }
    Expression call = scope == Scope.NUMBER ? null : crossingCall(start);
    return call != null ? ofCrossing(call, start) : bareName(start);
  }

  /** Takes a function's name and its opening parenthesis, or nothing. */
  private boolean takeCall(String function) {
    int start = cursor.position();
    if (cursor.take(function) && cursor.take("(")) {
      return true;
    }
    cursor.moveTo(start);
    return false;
  }

  private Expression bareName(int start) {
    refuseUnknownCall();
    Namespace.Meaning meaning = name("a number or a name");
    if (meaning instanceof Namespace.Param param) {
      return constant(param, start);
    }
    if (scope == Scope.NUMBER) {
      throw cursor.error(
          start,
          cursor.what()
              + " is worked out once, so it cannot read "
              + (meaning instanceof Namespace.People ? "a traveller" : "a counter"),
          "write a number or a param");
    }
    if (meaning instanceof Namespace.Counter counter) {
      BigDecimal max = BigDecimal.valueOf(counter.max());
      return ofCrossing(new Expression.CounterValue(counter.index(), max), start);
    }
    Who who = ((Namespace.People) meaning).who();
    while (cursor.take("except")) {
      who = who.minus(travellers());
    }
    return context.total(Measure.HEADS, who);
  }

  /** Reads the place in {@code X at PLACE}. */
  private Expression atPlace(Expression term, int start) {
    if (!(term instanceof Expression.Total total) || total.measure() != Measure.HEADS) {
      throw cursor.error(
          start,
          "'at' counts heads, so only a traveller or a group can come before it",
          "write it after each name, or name them together in 'groups'");
    }
    return ofCrossing(context.ashore(total.who(), place()), start);
  }

  private @Nullable Expression crossingCall(int start) {
    boolean leaving = takeCall("from");
    if (leaving || takeCall("to")) {
      int place = place();
      cursor.expect(")");
      return new Expression.Route(leaving, place);
    }
    if (takeCall("behind")) {
      return context.ashore(arguments(), Expression.Ashore.BEHIND);
    }
    if (takeCall("ahead")) {
      return context.ashore(arguments(), Expression.Ashore.AHEAD);
    }
    return takeCall("time") ? context.slowest(argumentsWith("time", start)) : null;
  }

  private Expression ofCrossing(Expression term, int start) {
    if (scope != Scope.CROSSING) {
      throw cursor.error(
          start,
          cursor.since(start).quoted() + " is about a crossing, but this rule also judges places",
          "write 'where: boat' in the rule, so that it judges each crossing. A name then counts"
              + " only those aboard, so for those on a bank write X at PLACE, like "
              + context.exampleAshore());
    }
    return term;
  }

  /** The arguments of a function that reads an attribute, which somebody must have. */
  private Who argumentsWith(String attribute, int start) {
    Who who = arguments();
    if (!context.attributes().contains(attribute)) {
      throw cursor.error(
          start,
          cursor.since(start).quoted() + " is always 0, since nobody has a '" + attribute + "'",
          "give the travellers one in 'cast', like {" + attribute + ": 2}");
    }
    return who;
  }

  private Expression constant(Namespace.Param param, int start) {
    if (param.isList()) {
      throw cursor.error(
          start,
          "the param %s is a list, but %s needs one number here"
              .formatted(quote(param.name()), cursor.what()),
          "write "
              + param.name()
              + "(0) for its first entry; a whole list goes only on its own, in a cast entry with"
              + " 'members' or 'prefix'");
    }
    return new Expression.Constant(param.values().get(0));
  }

  private void refuseUnknownCall() {
    int start = cursor.position();
    String word = cursor.nextWord();
    // In n-abs(x) the word is a name, a minus and a call.
    if (!Names.isName(word) || word.contains("-") || Namespace.isLogic(word) || !takeCall(word)) {
      return;
    }
    List<String> known =
        new ArrayList<>(scope == Scope.NUMBER ? FUNCTIONS.subList(0, 2) : FUNCTIONS);
    known.addAll(names.lists());
    String advice = Spelling.advice(word.toLowerCase(Locale.ROOT), known);
    if (names.find(word) instanceof Namespace.Param) {
      advice = "write '*' to multiply, or make it a list in 'params'";
    }
    throw cursor.error(start, cursor.what() + " has no function or list " + quote(word), advice);
  }

  /** Who is named in a call's parentheses, as in {@code a, b except c}. */
  private Who arguments() {
    Who who = listOfTravellers();
    while (cursor.take("except")) {
      who = who.minus(listOfTravellers());
    }
    cursor.expect(")");
    return who;
  }

  private Who listOfTravellers() {
    List<Who> parts = new ArrayList<>();
    do {
      parts.add(travellers());
    } while (cursor.take(",") || cursor.take("and"));
    return Who.union(parts);
  }

  private Who travellers() {
    int start = cursor.position();
    if (name("a traveller or a group") instanceof Namespace.People people) {
      return people.who();
    }
    throw cursor.error(
        start,
        cursor.since(start).quoted() + " is a number, not a traveller",
        "name a traveller, a group or a crowd");
  }

  private int place() {
    Integer place = cursor.takeName(context.places());
    if (place != null) {
      return place;
    }
    String word = cursor.nextWord();
    if (word.isEmpty()) {
      throw cursor.unexpected("a place");
    }
    throw cursor.error(
        cursor.position(),
        "unknown place " + quote(word) + " in " + cursor.what(),
        context.places().advice(word));
  }

  private Namespace.Meaning name(String expected) {
    Namespace.Meaning meaning = cursor.takeName(names);
    if (meaning != null) {
      return meaning;
    }
    int start = cursor.position();
    String word = cursor.nextWord();
    if (!Names.isName(word) || Namespace.isLogic(word)) {
      throw cursor.unexpected(expected);
    }
    if (scope == Scope.NUMBER) {
      throw cursor.error(
          start,
          cursor.what() + " needs a number, and " + quote(word) + " is not a param",
          names.adviceOnParam(word, cursor.location(start).source().isFlag()));
    }
    String advice = names.adviceOnName(word);
    if (context.places().find(word) != null) {
      advice =
          "that is a place: write to(" + word + ") or from(" + word + "), or name it in 'where'";
    }
    throw cursor.error(start, "unknown name " + quote(word), advice);
  }

  /** What follows an opening parenthesis, up to the closing one. */
  private Expression parenthesized() {
    descend();
    Expression inside = chain(Level.OR);
    cursor.expect(")");
    return ascend(inside);
  }

  /** Refuses {@code 60 kg}, {@code 2 n} and {@code 1 000}. */
  private void refuseUnit(int start, Node.Scalar number) {
    String word = cursor.nextWord();
    if (word.isEmpty() || word.startsWith("-") || Namespace.isLogic(word) || word.equals("mod")) {
      return;
    }
    if (!Names.isName(word)) {
      throw cursor.notANumber(start, "write one number, with no spaces in it");
    }
    if (names.find(word) != null) {
      throw cursor.error(
          start,
          cursor.what() + " has no operator between " + number.text() + " and " + quote(word),
          "to multiply, write " + number.text() + " * " + word);
    }
    if (!word.equals("if")) {
      throw cursor.notANumber(start, Numbers.withoutUnit(number.text()));
    }
  }

  private void descend() {
    if (++depth > MAX_DEPTH) {
      throw cursor.error(
          cursor.position(),
          cursor.what() + " is nested past the depth limit of " + MAX_DEPTH,
          "remove some parentheses");
    }
  }

  private Expression ascend(Expression inside) {
    depth--;
    return inside;
  }

  /** The searches compute in 64-bit integers, so every part of an expression must fit in one. */
  private Expression checked(Expression part, int start) {
    if (scope == Scope.NUMBER) {
      return part;
    }
    BigDecimal bound;
    if (part instanceof Expression.Chain chain) {
      bound = chain.operandBound();
    } else if (part instanceof Expression.Remainder remainder) {
      bound = remainder.operandBound();
    } else {
      bound = part.bound();
    }
    if (bound.unscaledValue().bitLength() >= Long.SIZE) {
      throw cursor.error(
          start,
          "the arithmetic in " + cursor.what() + " could overflow",
          "use smaller numbers, fewer decimals or fewer multiplications");
    }
    return part;
  }
}
