package solve.read.puzzle;

import static solve.read.source.InputException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Expression.CounterSum;
import solve.puzzle.Measure;
import solve.puzzle.Names;
import solve.puzzle.Operator;
import solve.puzzle.Operator.Level;
import solve.puzzle.Variable;
import solve.puzzle.Who;
import solve.read.puzzle.Expressions.Scope;
import solve.read.source.Directory;
import solve.read.source.InputException;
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

  private static final List<Level> LEVELS = List.of(Level.values());
  private static final List<String> FUNCTIONS =
      List.of(
          "abs", "floor", "min", "max", "weight", "value", "time", "from", "to", "behind", "ahead");

  /** Who a text names, in the two parts that {@link Expression.WithSelf} explains. */
  private record Named(Who others, Who selves) {
    Named minus(Named less) {
      return new Named(others.minus(less.others), selves.minus(less.selves));
    }
  }

  private final Node.Scalar written;
  private final String text;
  private final String what;
  private final Expressions context;
  private final Namespace names;
  private final Scope scope;
  private int at;
  private int depth;
  private int remainders;

  /** How many calls of {@code min} and {@code max} are open, whose numbers a comma may follow. */
  private int openLists;

  /** Starts at the beginning of a text that messages call {@code what}. */
  ExpressionParser(Node.Scalar written, String what, Expressions context, Scope scope) {
    this.written = written;
    this.text = written.text();
    this.what = what;
    this.context = context;
    this.names = context.names;
    this.scope = scope;
  }

  Expression parse() {
    int length = text.codePointCount(0, text.length());
    String advice = "shorten it with groups, or split it over several rules";
    written.checkLimit(length, MAX_LENGTH, "characters in " + what, advice);
    Expression expression = chain(Level.OR);
    if (position() < text.length()) {
      throw unexpected("an operator");
    }

    return expression;
  }

  /** Operands that are joined by the operators of one level of precedence. */
  private Expression chain(Level level) {
    if (level == Level.PRODUCT) {
      return product();
    }
    int start = position();
    if (level == Level.COMPARISON && take("not")) {
      descend();
      return ascend(checked(Expression.Chain.not(chain(level)), start));
    }
    Level tighter = LEVELS.get(LEVELS.indexOf(level) + 1);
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
    if (level == Level.COMPARISON && take("==")) {
      return Operator.EQUAL;
    }
    for (Operator operator : Operator.values()) {
      if (operator.level() == level && take(operator.symbol())) {
        return operator;
      }
    }
    return null;
  }

  /** Works from the left, so {@code a * b % c * d} is {@code ((a * b) % c) * d}. */
  private Expression product() {
    int start = position();
    Expression product = factors(operand(), start);
    for (int sign = position(); take("%"); sign = position()) {
      written.checkLimit(
          ++remainders, MAX_REMAINDERS, "'%' in " + what, "split it over several rules");

      Expression remainder = new Expression.Remainder(product, operand(), written.at(sign));
      product = factors(checked(remainder, start), start);
    }
    return product;
  }

  private Expression factors(Expression first, int start) {
    List<Expression> factors = new ArrayList<>(List.of(first));
    while (take("*")) {
      factors.add(operand());
    }
    if (factors.size() == 1) {
      return first;
    }
    return checked(Expression.Chain.of(Operator.TIMES, List.copyOf(factors)), start);
  }

  private Expression operand() {
    int start = position();
    if (take("-")) {
      descend();
      return ascend(checked(Expression.Chain.negative(operand()), start));
    }
    Node.Scalar number = takeNumber();
    if (number != null) {
      refuseUnit(start, number);
      return new Expression.Constant(Numbers.literal(number, what));
    }
    Expression term = take("(") ? parenthesized() : callOrName();
    if (take("at")) {
      term = ofCrossing(atPlace(term, place(), start), start, Scope.END);
    }
    if (scope == Scope.END && term instanceof Expression.Total total) {
      String who = total.measure() == Measure.HEADS ? since(start).text() : "everyone";
      throw error(
          start,
          what + " counts heads at places, but " + since(start).quoted() + " names no place",
          "write X at PLACE, like " + who + " at " + context.lastPlace());
    }
    return checked(term, start);
  }

  /** A list param or a counter with "each" hides any function but "weight" and "value". */
  private Expression callOrName() {
    int start = position();
    if (scope != Scope.NUMBER && takeCall("weight")) {
      return total(Measure.WEIGHT, arguments());
    }
    if (scope != Scope.NUMBER && takeCall("value")) {
      return total(Measure.VALUE, argumentsWith("value", start));
    }
    if (takeName(names) instanceof Namespace.Param param && param.isList() && take("(")) {
      return new Expression.Entry(param.name(), param.values(), parenthesized(), written.at(start));
    }
    at = start;
    Expression sum = scope == Scope.NUMBER ? null : counterSum(scope == Scope.EACH);
    if (sum != null) {
      return sum;
    }
    for (Expression.Call.Kind kind : Expression.Call.Kind.values()) {
      if (takeCall(kind.name())) {
        boolean takesOne = kind == Expression.Call.Kind.ABS || kind == Expression.Call.Kind.FLOOR;
        return new Expression.Call(
            kind, takesOne ? List.of(parenthesized()) : severalNumbers(start));
      }
    }
    Expression call = scope == Scope.NUMBER ? null : crossingCall(start);
    return call != null ? ofCrossing(call, start, Scope.CROSSING) : bareName(start);
  }

  private List<Expression> severalNumbers(int start) {
    descend();
    openLists++;
    List<Expression> operands = new ArrayList<>();
    do {
      operands.add(chain(Level.OR));
    } while (take(","));
    openLists--;
    expect(")");
    if (operands.size() < 2) {
      String advice = "give it two or more, like max(0, n - 1)";
      throw error(start, since(start).quoted() + " has only one number to choose from", advice);
    }
    return ascend(operands);
  }

  /**
   * Takes {@code tired} or {@code tired(X)} if that is a counter with {@code each}, or nothing.
   *
   * @param bareIsOwn whether the name alone is the value of {@code self}, and not a sum
   */
  private @Nullable Expression counterSum(boolean bareIsOwn) {
    int start = position();
    Variable counter =
        takeName(names) instanceof Namespace.Counter one ? one.variable().get() : null;
    Who members = counter == null ? null : counter.each();
    if (counter == null || members == null) {
      at = start;
      return null;
    }
    boolean isOwn = bareIsOwn && !nextWord().equalsIgnoreCase("at") && !text.startsWith("(", at);
    Named named = self();
    if (!isOwn) {
      named = take("(") ? arguments() : withExceptions(new Named(members, members));
    }
    int place = isOwn || scope == Scope.END ? CounterSum.ANYWHERE : CounterSum.HERE;
    BigDecimal most = BigDecimal.valueOf(counter.max() * (isOwn ? 1 : members.members().length));
    return over(named, who -> new CounterSum(counter, who.minus(who.minus(members)), place, most));
  }

  private Expression total(Measure measure, Named named) {
    return over(named, who -> context.total(measure, who));
  }

  /** A reading of those who are named. With {@code self}, its bound allows for anyone. */
  private Expression over(Named named, Function<Who, Expression.Reading> reading) {
    Expression.Reading ofOthers = reading.apply(named.others);
    if (named.others.equals(named.selves)) {
      return ofOthers;
    }
    return new Expression.WithSelf(
        ofOthers, named.selves, reading.apply(context.everyone()).bound());
  }

  /** Takes a function's name and its opening parenthesis, or nothing. */
  private boolean takeCall(String function) {
    int start = position();
    if (take(function) && take("(")) {
      return true;
    }
    at = start;
    return false;
  }

  private Expression bareName(int start) {
    refuseUnknownCall();
    if (takeSelf()) {
      return total(Measure.HEADS, withExceptions(self()));
    }
    Namespace.Meaning meaning = name("a number or a name");
    if (meaning instanceof Namespace.Param param) {
      return constant(param, start);
    }
    if (scope == Scope.NUMBER) {
      String kind = meaning instanceof Namespace.People ? "a traveller" : "a counter";
      throw error(
          start, what + " is a constant, so it cannot read " + kind, "write a number or a param");
    }
    if (meaning instanceof Namespace.Counter counter) {
      return new Expression.CounterValue(counter.variable().get());
    }
    Who who = ((Namespace.People) meaning).who();
    return total(Measure.HEADS, withExceptions(new Named(who, who)));
  }

  private Named withExceptions(Named all) {
    Named rest = all;
    while (take("except")) {
      rest = rest.minus(travellers());
    }
    return rest;
  }

  /** Takes {@code self}, unless the puzzle has a name of its own there. In {@code self-1} too. */
  private boolean takeSelf() {
    int start = position();
    boolean isOwnName = takeName(names) != null;
    at = start;
    if (isOwnName || !nextWord().split("-", -1)[0].equalsIgnoreCase("self")) {
      return false;
    }
    if (scope != Scope.EACH) {
      throw error(
          start,
          "'self' has a meaning only in the 'next' of a counter with 'each'",
          "name a traveller, or say who has the counter, like each: everyone");
    }
    at += "self".length();
    return true;
  }

  private Named self() {
    return new Named(Who.NOBODY, context.everyone());
  }

  /** Turns a count or a sum over those here into the same over those ashore at a place. */
  private Expression.Reading atPlace(Expression term, int place, int start) {
    if (term instanceof Expression.WithSelf own) {
      return new Expression.WithSelf(
          atPlace(own.reading(), place, start), own.selves(), own.bound());
    }
    if (term instanceof CounterSum sum) {
      return new CounterSum(sum.variable(), sum.who(), place, sum.bound());
    }
    if (term instanceof Expression.Total total && total.measure() == Measure.HEADS) {
      return new Expression.Ashore(total.who(), place, total.bound());
    }
    throw error(
        start,
        "'at' counts heads, so only a traveller, a group or a counter with 'each' can come before"
            + " it",
        "write it after each name, or name them together in 'groups'");
  }

  private @Nullable Expression crossingCall(int start) {
    boolean leaving = takeCall("from");
    if (leaving || takeCall("to")) {
      int place = place();
      expect(")");
      return new Expression.Route(leaving, place);
    }
    boolean behind = takeCall("behind");
    if (behind || takeCall("ahead")) {
      Expression counted = counterSum(false);
      if (counted == null) {
        counted = total(Measure.HEADS, arguments());
      } else {
        expect(")");
      }
      return atPlace(counted, behind ? Expression.Ashore.BEHIND : Expression.Ashore.AHEAD, start);
    }
    return takeCall("time") ? over(argumentsWith("time", start), context::slowest) : null;
  }

  /** Refuses a term unless a crossing is being judged, or the scope is the given other one. */
  private Expression ofCrossing(Expression term, int start, Scope other) {
    if (scope == Scope.CROSSING || scope == Scope.EACH || scope == other) {
      return term;
    }
    if (scope == Scope.END) {
      throw error(
          start,
          since(start).quoted() + " is about a crossing, but " + what + " is about the end",
          "write X at PLACE, or keep what you need in a counter; a limit on time is a 'deadline'");
    }
    throw error(
        start,
        since(start).quoted() + " is about a crossing, but this rule also judges places",
        "write 'where: boat' in the rule, so that it judges each crossing. A name then counts"
            + " only those aboard, so for those on a bank write X at PLACE, like everyone at "
            + context.lastPlace());
  }

  /** The arguments of a function that reads an attribute, which somebody must have. */
  private Named argumentsWith(String attribute, int start) {
    Named who = arguments();
    if (!context.attributes.contains(attribute)) {
      throw error(
          start,
          since(start).quoted() + " is always 0, since nobody has a '" + attribute + "'",
          "give the travellers one in 'cast', like {" + attribute + ": 2}");
    }
    return who;
  }

  private Expression constant(Namespace.Param param, int start) {
    if (param.isList()) {
      throw error(
          start,
          "the param " + quote(param.name()) + " is a list, but " + what + " needs one number here",
          "write %s(0) for its first entry; a whole list is only for a cast entry with 'members' or 'prefix'"
              .formatted(param.name()));
    }
    return new Expression.Constant(param.values().get(0));
  }

  private void refuseUnknownCall() {
    int start = position();
    String word = nextWord();
    // In n-abs(x) the word is a name, a minus and a call.
    if (!Names.isName(word) || word.contains("-") || Namespace.isLogic(word) || !takeCall(word)) {
      return;
    }
    List<String> known =
        new ArrayList<>(scope == Scope.NUMBER ? FUNCTIONS.subList(0, 4) : FUNCTIONS);
    known.addAll(names.lists());
    String advice = Spelling.advice(word.toLowerCase(Locale.ROOT), known);
    if (names.find(word) instanceof Namespace.Param) {
      advice = "write '*' to multiply, or make it a list in 'params'";
    }
    throw error(start, what + " has no function or list " + quote(word), advice);
  }

  /** Who is named in a call's parentheses, as in {@code a, b except c}. */
  private Named arguments() {
    Named who = listOfTravellers();
    while (take("except")) {
      who = who.minus(listOfTravellers());
    }
    expect(")");
    return who;
  }

  private Named listOfTravellers() {
    List<Who> others = new ArrayList<>();
    List<Who> selves = new ArrayList<>();
    do {
      Named one = travellers();
      others.add(one.others);
      selves.add(one.selves);
    } while (take(",") || take("and"));
    return new Named(Who.union(others), Who.union(selves));
  }

  private Named travellers() {
    int start = position();
    if (takeSelf()) {
      return self();
    }
    if (name("a traveller or a group") instanceof Namespace.People people) {
      return new Named(people.who(), people.who());
    }
    String advice = "name a traveller, a group or a crowd";
    throw error(start, since(start).quoted() + " is a number, not a traveller", advice);
  }

  private int place() {
    Integer place = takeName(context.places);
    if (place != null) {
      return place;
    }
    String word = nextWord();
    if (word.isEmpty()) {
      throw unexpected("a place");
    }
    throw error(
        position(), "unknown place " + quote(word) + " in " + what, context.places.advice(word));
  }

  private Namespace.Meaning name(String expected) {
    Namespace.Meaning meaning = takeName(names);
    if (meaning != null) {
      return meaning;
    }
    int start = position();
    String word = nextWord();
    if (!Names.isName(word) || Namespace.isLogic(word)) {
      throw unexpected(expected);
    }
    if (scope == Scope.NUMBER) {
      String problem = what + " needs a number, and " + quote(word) + " is not a param";
      throw error(start, problem, names.adviceOnParam(word, written.at(start).source().isFlag()));
    }
    String advice = names.adviceOnName(word);
    if (context.places.find(word) != null) {
      String route = "to(" + word + ") or from(" + word + "), or name it in 'where'";
      advice = "that is a place: write " + (scope == Scope.END ? "X at " + word : route);
    }
    if (scope == Scope.END && word.equalsIgnoreCase("boat")) {
      advice = "write it under the boat: boat: {goal: " + context.lastPlace() + "}";
    }
    throw error(start, "unknown name " + quote(word), advice);
  }

  /** What follows an opening parenthesis, up to the closing one. */
  private Expression parenthesized() {
    descend();
    Expression inside = chain(Level.OR);
    expect(")");
    return ascend(inside);
  }

  /** Refuses {@code 60 kg}, {@code 2 n} and {@code 1 000}. */
  private void refuseUnit(int start, Node.Scalar number) {
    String word = nextWord();
    if (word.isEmpty() || word.startsWith("-") || Namespace.isLogic(word) || word.equals("mod")) {
      return;
    }
    if (!Names.isName(word)) {
      throw notANumber(start, "write one number, with no spaces in it");
    }
    if (names.find(word) != null) {
      String problem = what + " has no operator between " + number.text() + " and " + quote(word);
      throw error(start, problem, "to multiply, write " + number.text() + " * " + word);
    }
    if (!word.equals("if")) {
      throw notANumber(start, Numbers.withoutUnit(number.text()));
    }
  }

  private void descend() {
    written.checkLimit(
        ++depth, MAX_DEPTH, "levels of nesting in " + what, "remove some parentheses");
  }

  private <T> T ascend(T inside) {
    depth--;
    return inside;
  }

  /** The searches compute in 64-bit integers, so every part of an expression must fit in one. */
  private Expression checked(Expression part, int start) {
    if (scope == Scope.NUMBER) {
      return part;
    }
    boolean combines = part.operands().size() > 1;
    BigDecimal bound = combines ? part.operandBound() : part.bound();
    if (bound.unscaledValue().bitLength() >= Long.SIZE) {
      String advice = "use smaller numbers, fewer decimals or fewer multiplications";
      throw error(start, "the arithmetic in " + what + " could overflow", advice);
    }
    return part;
  }

  /** Where the next token begins. */
  private int position() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
    return at;
  }

  /** The text from an earlier position up to here. */
  private Node.Scalar since(int start) {
    return written.part(start, at);
  }

  /** The word that comes next, which may be empty. It is not taken. */
  private String nextWord() {
    return text.substring(position(), Names.end(text, position()));
  }

  /** Takes a sign or a whole word, in any case, if it comes next. */
  private boolean take(String token) {
    int end = position() + token.length();
    if (!text.regionMatches(true, at, token, 0, token.length())
        || (Character.isLetter(token.charAt(0)) && Names.end(text, at) != end)) {
      return false;
    }
    at = end;
    return true;
  }

  private void expect(String token) {
    if (!take(token)) {
      throw unexpected("'" + token + "'");
    }
  }

  /** Takes the digits and the decimal point that come next, if there are any. */
  private Node.@Nullable Scalar takeNumber() {
    int start = position();
    int digits = start == 0 && text.startsWith("+") ? 1 : start;
    int end = Numbers.end(text, digits);
    if (end == digits) {
      return null;
    }
    // In max(1,5) the comma separates, but in max(n, 1,5) it may be a decimal one.
    boolean separates =
        openLists > 0
            && text.startsWith(",", end)
            && (Numbers.end(text, end + 1) == end + 1 || !text.contains(", "));
    if (end < text.length()
        && !separates
        && (",:/._".indexOf(text.charAt(end)) >= 0 || Character.isLetter(text.charAt(end)))) {
      throw notANumber(start, "write a plain decimal number with no unit, and '*' to multiply");
    }
    at = end;
    return since(start);
  }

  /**
   * Takes the longest known name that the next word begins with. In {@code n-1} that is {@code n},
   * unless {@code n-1} is a name too.
   */
  private <T> @Nullable T takeName(Directory<T> known) {
    int start = position();
    int end = start;
    int hyphens = 0;
    while (end < text.length() && Names.continuesName(text.codePointAt(end))) {
      if (text.charAt(end) == '-' && ++hyphens > known.maxHyphens()) {
        break;
      }
      end += Character.charCount(text.codePointAt(end));
    }
    for (; end > start; end = text.lastIndexOf('-', end - 1)) {
      T meaning = known.find(text.substring(start, end));
      if (meaning != null) {
        at = end;
        return meaning;
      }
    }
    return null;
  }

  private InputException error(int position, String problem, String advice) {
    return written.at(position).error(problem, advice);
  }

  private InputException notANumber(int start, String advice) {
    String rest = text.substring(start);
    String problem = what + " has " + quote(rest) + ", which is not a number";
    return error(start, problem, Numbers.advice(rest, advice));
  }

  private InputException unexpected(String expected) {
    if (position() == text.length()) {
      String problem = what + " ends where " + expected + " should follow";
      return error(at, problem, "add it, or delete the last sign");
    }
    String found =
        text.substring(at, Math.max(Names.end(text, at), text.offsetByCodePoints(at, 1)));
    String advice =
        switch (found) {
          case "&", "," -> "write 'and'";
          case "|" -> "write 'or'";
          case "!" -> "write 'not'";
          case "/" -> "there is no division: multiply the other side, or write a decimal";
          case "[" -> "an entry of a list is written in round brackets, like minutes(0)";
          case "mod" -> "write '%'";
          case "if", "?" -> "a condition is 1 or 0, so multiply by it, like 2 + 3 * (n > 1)";
          case "not" -> "put parentheses around 'not' and what it negates";
          default ->
              "join numbers and names with + - * % < <= = != >= > and or not; write a space in a"
                  + " name as '-'";
        };
    return error(at, what + " has " + quote(found) + " where " + expected + " should be", advice);
  }
}
