package solve.read.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Names;
import solve.puzzle.Operator;
import solve.puzzle.Who;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Parses one expression by recursive descent, looking names up as it meets them. */
public final class ExpressionParser {
  private static final int LONGEST = 10_000;
  private static final int DEEPEST = 100;

  /**
   * The operators of each precedence, loosest first, and longer spellings before their prefixes.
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
          List.of(Map.entry("+", Operator.PLUS), Map.entry("-", Operator.MINUS)),
          List.of(Map.entry("*", Operator.TIMES)));

  /** {@code not} binds just looser than this level. */
  private static final int COMPARISON = 2;

  private final Node.Scalar written;
  private final String text;
  private final String what;
  private final Namespace names;
  private final @Nullable BiFunction<Measure, Who, Expression> totals;
  private int at;
  private int depth;

  /**
   * Prepares to parse.
   *
   * @param totals what travellers stand for, or null where only params may be named
   */
  public ExpressionParser(
      Node.Scalar written,
      String what,
      Namespace names,
      @Nullable BiFunction<Measure, Who, Expression> totals) {
    this.written = written;
    this.text = written.text();
    this.what = what;
    this.names = names;
    this.totals = totals;
  }

  public Expression parse() {
    if (text.codePointCount(0, text.length()) > LONGEST) {
      throw written.error(
          what + " is longer than the limit of 10,000 characters",
          "shorten it with groups, or split it over several rules");
    }
    Expression expression = level(0);
    if (skipSpace() < text.length()) {
      throw unexpected("an operator");
    }
    return expression;
  }

  private Expression level(int level) {
    if (level == LEVELS.size()) {
      return operand();
    }
    int start = skipSpace();
    if (level == COMPARISON && take("not")) {
      return checked(Expression.Chain.not(nested(COMPARISON)), start);
    }
    List<Expression> operands = new ArrayList<>(List.of(level(level + 1)));
    List<Operator> operators = new ArrayList<>();
    for (Operator operator = operator(level); operator != null; operator = operator(level)) {
      operators.add(operator);
      operands.add(level(level + 1));
    }
    return operators.isEmpty()
        ? operands.get(0)
        : checked(new Expression.Chain(List.copyOf(operands), List.copyOf(operators)), start);
  }

  private @Nullable Operator operator(int level) {
    for (Map.Entry<String, Operator> spelling : LEVELS.get(level)) {
      if (take(spelling.getKey())) {
        return spelling.getValue();
      }
    }
    return null;
  }

  private Expression nested(int level) {
    if (++depth > DEEPEST) {
      throw written
          .at(at)
          .error(what + " is nested past the depth limit of " + DEEPEST, "remove some parentheses");
    }
    Expression expression = level(level);
    depth--;
    return expression;
  }

  /** A rule is worked out in 64-bit integers during the search, so it must fit them everywhere. */
  private Expression checked(Expression.Chain chain, int start) {
    if (totals != null && chain.operandBound().unscaledValue().bitLength() >= Long.SIZE) {
      throw overflow(start);
    }
    return chain;
  }

  private InputException overflow(int start) {
    return written
        .at(start)
        .error(
            "the arithmetic in " + what + " could overflow",
            "use smaller numbers, fewer decimals or fewer multiplications");
  }

  private Expression operand() {
    int start = skipSpace();
    if (take("-")) {
      return checked(Expression.Chain.negative(nested(LEVELS.size())), start);
    }
    if (take("(")) {
      Expression inside = nested(0);
      expect(")");
      return inside;
    }
    int digits = start == 0 && text.startsWith("+") ? 1 : start;
    int end = Literals.end(text, digits);
    if (end > digits) {
      at = end;
      if (at < text.length()
          && (",:/._".indexOf(text.charAt(at)) >= 0 || Character.isLetter(text.charAt(at)))) {
        String advice = "write a plain decimal number with no unit, and '*' to multiply";
        throw written
            .at(start)
            .error(
                what
                    + " has "
                    + InputException.quote(text.substring(start))
                    + ", which is not a number",
                Literals.advice(text.substring(start), advice));
      }
      return new Expression.Constant(Literals.parse(written.part(start, end), what));
    }
    for (Measure measure : List.of(Measure.WEIGHT, Measure.VALUE)) {
      if (totals != null && take(measure.name()) && take("(")) {
        return total(measure, arguments(), start);
      }
      at = start;
    }
    Namespace.Meaning meaning = name("a number or a name");
    if (meaning instanceof Namespace.People people) {
      return total(Measure.HEADS, people.who(), start);
    }
    Namespace.Param param = (Namespace.Param) meaning;
    if (param.isList()) {
      throw written
          .at(start)
          .error(
              "the param "
                  + InputException.quote(param.name())
                  + " is a list, but "
                  + what
                  + " needs one number here",
              "use a list only on its own, as the weight, time or value of a group with 'members'"
                  + " or 'prefix'");
    }
    return new Expression.Constant(param.values().get(0));
  }

  private Who arguments() {
    List<Who> parts = new ArrayList<>();
    do {
      int start = skipSpace();
      if (!(name("a traveller or a group") instanceof Namespace.People people)) {
        throw written
            .at(start)
            .error("a param has no weight or value", "name a traveller, a group or a crowd");
      }
      parts.add(people.who());
    } while (take(","));
    expect(")");
    return Who.union(parts);
  }

  private Expression total(Measure measure, Who who, int start) {
    if (totals == null) {
      throw written
          .at(start)
          .error(
              what + " names a traveller, which only a 'never' rule can count",
              "write a number or a param");
    }
    Expression total = totals.apply(measure, who);
    if (total.bound().unscaledValue().bitLength() >= Long.SIZE) {
      throw overflow(start);
    }
    return total;
  }

  /** Takes the longest declared name that a hyphenated word begins with. */
  private Namespace.Meaning name(String expected) {
    int start = at;
    int end = start;
    for (int hyphens = 0;
        end < text.length() && Names.continuesName(text.codePointAt(end));
        end += Character.charCount(text.codePointAt(end))) {
      if (text.charAt(end) == '-' && ++hyphens > names.mostHyphens()) {
        break;
      }
    }
    for (; end > start; end = text.lastIndexOf('-', end - 1)) {
      Namespace.Meaning meaning = names.find(text.substring(start, end));
      if (meaning != null) {
        at = end;
        return meaning;
      }
    }
    String word = text.substring(start, Names.end(text, start));
    if (!Names.isName(word)
        || List.of("and", "or", "not").contains(word.toLowerCase(Locale.ROOT))) {
      throw unexpected(expected);
    }
    if (totals == null) {
      throw written
          .at(start)
          .error(
              what + " needs a number, and " + InputException.quote(word) + " is not a param",
              "write a number, or declare it under 'params'" + paramHint(word));
    }
    throw names.unknown(word, written.at(start));
  }

  private String paramHint(String word) {
    String advice = names.unknown(word, written.location()).advice();
    return advice.endsWith("?") && !advice.contains("everyone") ? "; " + advice : "";
  }

  private boolean take(String token) {
    int end = skipSpace() + token.length();
    boolean found =
        text.regionMatches(true, at, token, 0, token.length())
            && (!Character.isLetter(token.charAt(0)) || Names.end(text, at) == end);
    at = found ? end : at;
    return found;
  }

  private void expect(String token) {
    if (!take(token)) {
      throw unexpected("'" + token + "'");
    }
  }

  private int skipSpace() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
    return at;
  }

  private InputException unexpected(String expected) {
    if (at == text.length()) {
      return written
          .at(at)
          .error(
              what + " ends where " + expected + " should follow",
              "finish it, like " + (totals == null ? "2 * n" : "wolf and not farmer"));
    }
    String found =
        text.substring(at, Math.max(Names.end(text, at), text.offsetByCodePoints(at, 1)));
    String advice =
        switch (found) {
          case "&", "," -> "write 'and'";
          case "|" -> "write 'or'";
          case "!" -> "write 'not'";
          case "/" -> "there is no division: multiply the other side, or write a decimal";
          case "not" -> "put parentheses around 'not' and what it denies";
          default ->
              "join numbers and names with + - * < <= = != >= > and or not; write a space in a name"
                  + " as '-'";
        };
    return written
        .at(at)
        .error(
            what + " has " + InputException.quote(found) + " where " + expected + " should be",
            advice);
  }
}
