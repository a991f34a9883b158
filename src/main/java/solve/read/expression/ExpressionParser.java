package solve.read.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Names;
import solve.puzzle.Operator;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Parses the arithmetic and logic of one expression by recursive descent. */
final class ExpressionParser {
  private static final int LONGEST = 10_000;
  private static final int DEEPEST = 100;

  /** Each {@code %} makes the tree one deeper, which other operators do not. */
  private static final int MAX_REMAINDERS = 200;

  /**
   * The operators of each precedence, loosest first, and longer spellings before their prefixes.
   * Products bind tighter than all of these.
   */
  private static final List<List<Map.Entry<String, Operator>>> LEVELS =
      List.of(
          List.of(Map.entry("or", Operator.OR)),
          List.of(Map.entry("and", Operator.AND)),
          List.of(
              Map.entry("<=", Operator.AT_MOST),
              Map.entry(">=", Operator.AT_LEAST),
              Map.entry("==", Operator.EQUAL),
              Map.entry("!=", Operator.UNEQUAL),
              Map.entry("<", Operator.LESS),
              Map.entry(">", Operator.MORE),
              Map.entry("=", Operator.EQUAL)),
          List.of(Map.entry("+", Operator.PLUS), Map.entry("-", Operator.MINUS)));

  /** {@code not} binds just looser than this level. */
  private static final int COMPARISON = 2;

  private final Cursor cursor;
  private final Namespace names;
  private final Scope scope;
  private final TermParser terms;
  private int depth;
  private int remainders;

  private ExpressionParser(Cursor cursor, Namespace names, Scope scope, Readings readings) {
    this.cursor = cursor;
    this.names = names;
    this.scope = scope;
    this.terms = new TermParser(cursor, names, scope, readings);
  }

  /** Parses a text that messages call {@code what}. */
  static Expression parse(
      Node.Scalar written, String what, Namespace names, Scope scope, Readings readings) {
    if (written.text().codePointCount(0, written.text().length()) > LONGEST) {
      throw written.error(
          what + " is longer than the limit of 10,000 characters",
          "shorten it with groups, or split it over several rules");
    }
    Cursor cursor = new Cursor(written, what);
    Expression expression = new ExpressionParser(cursor, names, scope, readings).level(0);
    if (!cursor.atEnd()) {
      throw cursor.unexpected("an operator");
    }
    return expression;
  }

  private Expression level(int level) {
    if (level == LEVELS.size()) {
      return product();
    }
    int start = cursor.position();
    if (level == COMPARISON && cursor.take("not")) {
      descend();
      return ascend(checked(Expression.Chain.not(level(COMPARISON)), start));
    }
    List<Expression> operands = new ArrayList<>(List.of(level(level + 1)));
    List<Operator> operators = new ArrayList<>();
    for (Operator operator = operator(level); operator != null; operator = operator(level)) {
      operators.add(operator);
      operands.add(level(level + 1));
    }
    if (operators.isEmpty()) {
      return operands.get(0);
    }
    return checked(new Expression.Chain(List.copyOf(operands), List.copyOf(operators)), start);
  }

  private @Nullable Operator operator(int level) {
    for (Map.Entry<String, Operator> spelling : LEVELS.get(level)) {
      if (cursor.take(spelling.getKey())) {
        return spelling.getValue();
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
      Expression.Remainder remainder =
          new Expression.Remainder(product, operand(), cursor.location(sign));
      checkFits(remainder.operandBound(), start);
      product = factors(remainder, start);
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
      return new Expression.Constant(Literals.parse(number, cursor.what()));
    }
    Expression term = terms.atPlace(cursor.take("(") ? parenthesized() : named(), start);
    checkFits(term.bound(), start);
    return term;
  }

  /** A name, or a call. A file's own list wins over a function of the same name. */
  private Expression named() {
    int start = cursor.position();
    Expression sum = terms.sum();
    if (sum != null) {
      return sum;
    }
    if (cursor.takeName(names::find, names.mostHyphens()) instanceof Namespace.Param param
        && param.isList()
        && cursor.take("(")) {
      return new Expression.Entry(
          param.name(), param.values(), parenthesized(), cursor.location(start));
    }
    cursor.moveTo(start);
    if (terms.takeCall("abs")) {
      return new Expression.Abs(parenthesized());
    }
    if (terms.takeCall("floor")) {
      return new Expression.Floor(parenthesized());
    }
    return terms.term();
  }

  /** What follows an opening parenthesis, up to the closing one. */
  private Expression parenthesized() {
    descend();
    Expression inside = level(0);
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
          cursor.what()
              + " has no operator between "
              + number.text()
              + " and "
              + InputException.quote(word),
          "to multiply, write " + number.text() + " * " + word);
    }
    if (!word.equals("if")) {
      throw cursor.notANumber(start, Literals.withoutUnit(number.text()));
    }
  }

  private void descend() {
    if (++depth > DEEPEST) {
      throw cursor.error(
          cursor.position(),
          cursor.what() + " is nested past the depth limit of " + DEEPEST,
          "remove some parentheses");
    }
  }

  private Expression ascend(Expression inside) {
    depth--;
    return inside;
  }

  private Expression checked(Expression.Chain chain, int start) {
    if (scope.readsTravellers()) {
      checkFits(chain.operandBound(), start);
    }
    return chain;
  }

  /** The search works in 64-bit integers, so what it works out must fit them everywhere. */
  private void checkFits(BigDecimal bound, int start) {
    if (scope.readsTravellers() && bound.unscaledValue().bitLength() >= Long.SIZE) {
      throw cursor.error(
          start,
          "the arithmetic in " + cursor.what() + " could overflow",
          "use smaller numbers, fewer decimals or fewer multiplications");
    }
  }
}
