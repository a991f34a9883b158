package solve.space;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Operator;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * Compiles expressions, and asks for a tally for each sum that they read. A compiled expression
 * finds its readings in an array of words. A local constraint reads just the tallies of a place, at
 * a base. Any other expression reads on both sides of the base:
 *
 * <pre>
 * the counters | to | from | base: the tallies here or aboard | those of each place, before anyone boards
 * </pre>
 */
record ExpressionCompiler(List<Traveller> cast, Tallies tallies)
    implements Expression.Visitor<ExpressionCompiler.Compiled> {
  static final int FROM = -1;
  static final int TO = -2;

  /**
   * An expression in whole numbers. A value is in units of the last decimal of the expression's
   * {@link Expression#bound bound}, which also proves that it cannot overflow. With a bound of
   * 7.25, the value 1.5 is 150.
   */
  interface Compiled {
    /** Throws {@link solve.puzzle.Undefined} if the expression has no value. */
    long value(long[] words, int base);
  }

  /** Where a counter's value is, relative to the base. */
  static int counter(int index) {
    return TO - 1 - index;
  }

  /** The field that holds an expression, or null if none does. A constant gets the empty field. */
  @Nullable BitField field(Expression expression) {
    if (expression instanceof Expression.Constant) {
      return BitField.ZERO;
    }
    if (expression instanceof Expression.Total total) {
      return tallies.total(total.measure(), total.who(), total.bound().scale());
    }
    if (expression instanceof Expression.Unguarded unguarded
        && tallies.wards(unguarded, false).isEmpty()) {
      return tallies.unguarded(unguarded);
    }
    return null;
  }

  @Override
  public Compiled constant(Expression.Constant constant) {
    long value = constant.value().unscaledValue().longValue();
    return (words, base) -> value;
  }

  @Override
  public Compiled reading(Expression.Reading reading) {
    if (reading instanceof Expression.Unguarded unguarded) {
      return unguarded(unguarded);
    }
    if (reading instanceof Expression.Ashore ashore) {
      return ashore(ashore);
    }
    if (reading instanceof Expression.Slowest slowest) {
      return slowest(slowest);
    }
    if (reading instanceof Expression.Route route) {
      return (words, base) -> words[base + (route.leaving() ? FROM : TO)] == route.place() ? 1 : 0;
    }
    if (reading instanceof Expression.CounterValue value) {
      int index = value.variable().first();
      return (words, base) -> words[base + counter(index)];
    }
    return requireNonNull(field(reading))::get;
  }

  /** A whole family adds to one tally. A ward that is apart from its guardians takes two. */
  private Compiled unguarded(Expression.Unguarded reading) {
    BitField inFamilies = tallies.unguarded(reading);
    List<Integer> split = tallies.wards(reading, false);
    BitField[] wards = new BitField[split.size()];
    BitField[] guardians = new BitField[split.size()];
    for (int i = 0; i < wards.length; i++) {
      wards[i] = tallies.heads(Who.of(split.get(i)));
      guardians[i] = tallies.heads(reading.guardiansOf(split.get(i)));
    }
    return (words, base) -> {
      long count = inFamilies.get(words, base);
      for (int i = 0; i < wards.length; i++) {
        count += guardians[i].get(words, base) == 0 ? wards[i].get(words, base) : 0;
      }
      return count;
    };
  }

  private Compiled ashore(Expression.Ashore reading) {
    BitField heads = tallies.heads(reading.who());
    return (words, base) -> {
      int from = (int) words[base + FROM];
      int place =
          switch (reading.place()) {
            case Expression.Ashore.BEHIND -> from;
            case Expression.Ashore.AHEAD -> (int) words[base + TO];
            default -> reading.place();
          };
      return heads.get(words, base + (place + 1) * tallies.words())
          - (place == from ? heads.get(words, base) : 0);
    };
  }

  /** Looks for someone aboard with each of the times, the longest first. */
  private Compiled slowest(Expression.Slowest reading) {
    Map<Long, List<Who>> byTime = new TreeMap<>(Comparator.reverseOrder());
    int scale = reading.bound().scale();
    for (int traveller : tallies.examples(reading.who())) {
      byTime
          .computeIfAbsent(units(cast.get(traveller).pace(), scale), time -> new ArrayList<>())
          .add(Who.of(traveller));
    }
    long[] times = byTime.keySet().stream().mapToLong(Long::longValue).toArray();
    BitField[] heads =
        byTime.values().stream()
            .map(same -> tallies.heads(Who.union(same)))
            .toArray(BitField[]::new);
    return (words, base) -> {
      for (int i = 0; i < heads.length; i++) {
        if (heads[i].get(words, base) > 0) {
          return times[i];
        }
      }
      return 0;
    };
  }

  @Override
  public Compiled chain(Expression.Chain chain) {
    Operator[] operators = chain.operators().toArray(new Operator[0]);
    boolean onOneScale = operators[0] != Operator.TIMES && !operators[0].isLogical();
    int scale = chain.operandBound().scale();
    Compiled[] operands = new Compiled[operators.length + 1];
    for (int i = 0; i < operands.length; i++) {
      Expression operand = chain.operands().get(i);
      operands[i] = onOneScale ? scaled(operand, scale) : operand.accept(this);
    }
    if (operators[0].isArithmetic()) {
      return arithmetic(operands, operators);
    }
    return operators[0].isLogical()
        ? logic(operands, operators[0] == Operator.OR)
        : comparisons(operands, operators);
  }

  private static Compiled arithmetic(Compiled[] operands, Operator[] operators) {
    return (words, base) -> {
      long result = operands[0].value(words, base);
      for (int i = 0; i < operators.length; i++) {
        long right = operands[i + 1].value(words, base);
        result =
            switch (operators[i]) {
              case TIMES -> result * right;
              case PLUS -> result + right;
              default -> result - right;
            };
      }
      return result;
    };
  }

  private static Compiled logic(Compiled[] operands, boolean decisive) {
    return (words, base) -> {
      for (Compiled operand : operands) {
        if ((operand.value(words, base) != 0) == decisive) {
          return decisive ? 1 : 0;
        }
      }
      return decisive ? 0 : 1;
    };
  }

  private static Compiled comparisons(Compiled[] operands, Operator[] operators) {
    return (words, base) -> {
      long left = operands[0].value(words, base);
      for (int i = 0; i < operators.length; i++) {
        long right = operands[i + 1].value(words, base);
        if (!operators[i].holds(Long.compare(left, right))) {
          return 0;
        }
        left = right;
      }
      return 1;
    };
  }

  @Override
  public Compiled remainder(Expression.Remainder remainder) {
    int scale = remainder.bound().scale();
    Compiled dividend = scaled(remainder.dividend(), scale);
    Compiled divisor = scaled(remainder.divisor(), scale);
    return (words, base) -> {
      long whole = dividend.value(words, base);
      long by = divisor.value(words, base);
      if (by <= 0) {
        throw remainder.by(BigDecimal.valueOf(by, scale));
      }
      return Math.floorMod(whole, by);
    };
  }

  @Override
  public Compiled call(Expression.Call call) {
    int scale = call.operandBound().scale();
    Compiled[] operands =
        call.operands().stream().map(one -> scaled(one, scale)).toArray(Compiled[]::new);
    long one = one(call.operands().get(0));
    return switch (call.kind()) {
      case ABS -> (words, base) -> Math.abs(operands[0].value(words, base));
      case FLOOR -> (words, base) -> Math.floorDiv(operands[0].value(words, base), one);
      case MIN -> reduced(operands, Math::min);
      case MAX -> reduced(operands, Math::max);
    };
  }

  private static Compiled reduced(Compiled[] operands, LongBinaryOperator choice) {
    return (words, base) -> {
      long result = operands[0].value(words, base);
      for (int i = 1; i < operands.length; i++) {
        result = choice.applyAsLong(result, operands[i].value(words, base));
      }
      return result;
    };
  }

  @Override
  public Compiled entry(Expression.Entry entry) {
    int scale = entry.bound().scale();
    long[] values = entry.values().stream().mapToLong(value -> units(value, scale)).toArray();
    Compiled index = entry.index().accept(this);
    long one = one(entry.index());
    return (words, base) -> {
      long at = index.value(words, base);
      if (at < 0 || at % one != 0 || at / one >= values.length) {
        throw entry.missing(BigDecimal.valueOf(at, entry.index().bound().scale()));
      }
      return values[(int) (at / one)];
    };
  }

  /** An expression in units of 10^-scale, which are at least as fine as its own. */
  private Compiled scaled(Expression expression, int scale) {
    Compiled own = expression.accept(this);
    long factor = units(BigDecimal.ONE, scale - expression.bound().scale());
    return factor == 1 ? own : (words, base) -> factor * own.value(words, base);
  }

  /** The number 1 in an expression's units, or more than any of its values if that does not fit. */
  static long one(Expression expression) {
    BigInteger one = BigInteger.TEN.pow(expression.bound().scale());
    return one.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
  }

  private static long units(BigDecimal number, int scale) {
    return number.movePointRight(scale).longValue();
  }
}
