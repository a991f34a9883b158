package solve.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic and logic over constants and {@link Reading readings}. Truth is 1 or 0. */
public sealed interface Expression {
  /**
   * A magnitude that no value of this expression exceeds, with as many decimals as a value can
   * have. The reader refuses an expression unless every bound in it fits a {@code long}.
   */
  default BigDecimal bound() {
    return ValueRange.of(this).magnitude();
  }

  <T> T accept(Visitor<T> visitor);

  default List<Expression> operands() {
    return List.of();
  }

  /** The bound of the operands together, on the one scale at which they are combined. */
  default BigDecimal operandBound() {
    BigDecimal bound = BigDecimal.ZERO;
    for (Expression operand : operands()) {
      bound = bound.add(operand.bound());
    }
    return bound;
  }

  /** Every reading in it, as often as it is written. */
  default List<Reading> readings() {
    List<Reading> readings = new ArrayList<>();
    addReadings(readings);
    return readings;
  }

  private void addReadings(List<Reading> readings) {
    if (this instanceof Reading reading) {
      readings.add(reading);
    }
    operands().forEach(operand -> operand.addReadings(readings));
  }

  default boolean readsCounters() {
    for (Reading reading : readings()) {
      if (reading.variable() != null) {
        return true;
      }
    }
    return false;
  }

  /**
   * Evaluates the expression from the left, and only as far as {@code and} and {@code or} need.
   *
   * @throws Undefined if it has no value
   */
  default BigDecimal evaluate(Function<Reading, BigDecimal> readings) {
    return ValueRange.exact(this, readings);
  }

  /** Has a method for each kind of expression, so that a new kind cannot be forgotten. */
  interface Visitor<T> {
    T constant(Constant constant);

    T reading(Reading reading);

    T chain(Chain chain);

    T remainder(Remainder remainder);

    T call(Call call);

    T entry(Entry entry);
  }

  /** A number or a param. */
  record Constant(BigDecimal value) implements Expression {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.constant(this);
    }
  }

  /** Operands joined by operators of one precedence. It is flat, so a long sum is not deep. */
  record Chain(List<Expression> operands, List<Operator> operators) implements Expression {
    /** Two or more operands with the same operator between them. */
    public static Chain of(Operator operator, List<Expression> operands) {
      return new Chain(operands, Collections.nCopies(operands.size() - 1, operator));
    }

    /** {@code -x}, which is {@code 0 - x}. */
    public static Chain negative(Expression operand) {
      return of(Operator.MINUS, List.of(new Constant(BigDecimal.ZERO), operand));
    }

    /** {@code not x}, which is {@code 0 = x}. */
    public static Chain not(Expression operand) {
      return of(Operator.EQUAL, List.of(new Constant(BigDecimal.ZERO), operand));
    }

    @Override
    public BigDecimal operandBound() {
      if (operators.get(0) != Operator.TIMES) {
        return Expression.super.operandBound();
      }
      return operands.stream().map(Expression::bound).reduce(BigDecimal.ONE, BigDecimal::multiply);
    }

    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.chain(this);
    }
  }

  /** {@code a % b}, from 0 up to b. */
  record Remainder(Expression dividend, Expression divisor, Origin origin) implements Expression {
    /** The error for a divisor that is not above 0. */
    public Undefined by(BigDecimal value) {
      return new Undefined(
          origin,
          "'%' needs a number above 0 on its right, but gets " + Decimals.text(value),
          "make it 1 or more, or test it first, like 'n > 0 and 7 % n = 1'");
    }

    @Override
    public List<Expression> operands() {
      return List.of(dividend, divisor);
    }

    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.remainder(this);
    }
  }

  /** {@code abs(x)}, {@code floor(x)}, {@code min(a, b, ...)} or {@code max(a, b, ...)}. */
  record Call(Kind kind, List<Expression> operands) implements Expression {
    /** The functions of numbers. */
    public enum Kind {
      ABS,
      FLOOR,
      MIN,
      MAX
    }

    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.call(this);
    }
  }

  /**
   * {@code minutes(i)}: an entry of the list param with this name, counted from 0.
   *
   * @param values the entries, which are all given as many decimals as any of them has
   */
  record Entry(String list, List<BigDecimal> values, Expression index, Origin origin)
      implements Expression {
    public Entry {
      int scale = values.stream().mapToInt(BigDecimal::scale).max().orElse(0);
      values = values.stream().map(value -> value.setScale(scale)).toList();
    }

    boolean has(BigDecimal at) {
      return Decimals.canonical(at).scale() == 0
          && at.signum() >= 0
          && at.compareTo(BigDecimal.valueOf(values.size())) < 0;
    }

    /** The error for an index that the list does not have. */
    public Undefined missing(BigDecimal at) {
      String numbers = "its entries are numbered from 0 to " + (values.size() - 1);
      return new Undefined(
          origin,
          "the list '" + list + "' has no entry " + Decimals.text(at),
          numbers + "; add one to the list, or rule such a crossing out");
    }

    @Override
    public List<Expression> operands() {
      return List.of(index);
    }

    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.entry(this);
    }
  }

  /** A number that depends on the place or the crossing being judged. */
  sealed interface Reading extends Expression {
    /** The most that it can be. It is never below 0. */
    @Override
    BigDecimal bound();

    /** The travellers that it counts. */
    default Who who() {
      return Who.NOBODY;
    }

    /** The counter that it reads, if any. */
    default @Nullable Variable variable() {
      return null;
    }

    @Override
    default <T> T accept(Visitor<T> visitor) {
      return visitor.reading(this);
    }
  }

  /** A sum over those of {@code who} that are at the place being judged, or aboard. */
  record Total(Measure measure, Who who, BigDecimal bound) implements Reading {
    public static Total over(Measure measure, Who who, List<Traveller> cast) {
      BigDecimal all = BigDecimal.ZERO;
      for (int member : who.members()) {
        Traveller traveller = cast.get(member);
        all = all.add(measure.of(traveller).multiply(BigDecimal.valueOf(traveller.count())));
      }
      return new Total(measure, who, all);
    }
  }

  /**
   * How many of {@code who}, all members of the wards, are there without their own guardian. No
   * file writes this: {@code unless-own} is translated into it.
   */
  record Unguarded(Who who, List<Group> wards, List<Group> guardians, BigDecimal bound)
      implements Reading {
    /** The travellers who protect one ward. */
    public Who guardiansOf(int ward) {
      List<Who> own = new ArrayList<>();
      for (Group group : wards) {
        if (group.contains(ward)) {
          guardians.forEach(others -> own.add(Who.of(others.member(ward - group.first()))));
        }
      }
      return Who.union(own);
    }
  }

  /**
   * How many of {@code who} are ashore while the boat is under way, or in {@code until} at the end.
   *
   * @param place a place, {@link #BEHIND} or {@link #AHEAD}
   */
  record Ashore(Who who, int place, BigDecimal bound) implements Reading {
    public static final int BEHIND = -1;
    public static final int AHEAD = -2;
  }

  /** {@code time(X)}: the time of the slowest of {@code who} aboard, or 0. */
  record Slowest(Who who, BigDecimal bound) implements Reading {
    public static Slowest of(Who who, List<Traveller> cast) {
      BigDecimal most = BigDecimal.ZERO;
      int scale = 0;
      for (int member : who.members()) {
        most = most.max(cast.get(member).pace());
        scale = Math.max(scale, cast.get(member).pace().scale());
      }
      return new Slowest(who, most.setScale(scale));
    }
  }

  /** {@code from(PLACE)} if the crossing is {@code leaving} it, and otherwise {@code to(PLACE)}. */
  record Route(boolean leaving, int place) implements Reading {
    @Override
    public BigDecimal bound() {
      return BigDecimal.ONE;
    }
  }

  /** The value of a counter that has just one. */
  record CounterValue(Variable variable) implements Reading {
    @Override
    public BigDecimal bound() {
      return BigDecimal.valueOf(variable.max());
    }
  }

  /**
   * The sum of the values that some of {@code who} have in a counter with {@code each}.
   *
   * @param place where they must be: as in {@link Ashore}, {@link #HERE} or {@link #ANYWHERE}
   */
  record CounterSum(Variable variable, Who who, int place, BigDecimal bound) implements Reading {
    /** At the place being judged, or aboard. */
    public static final int HERE = -3;

    public static final int ANYWHERE = -4;
  }

  /**
   * A reading that names {@code self}, the traveller whose own counter is being worked out.
   *
   * <pre>
   *                          the reading counts   selves
   * behind(self)             nobody               everyone
   * behind(cub, self)        the cubs             everyone
   * behind(cub except self)  the cubs             nobody
   * </pre>
   *
   * @param reading what is read. Its travellers count unless they are self
   * @param selves the travellers who count when they are self
   */
  record WithSelf(Reading reading, Who selves, BigDecimal bound) implements Reading {
    /** The travellers that it counts for one traveller's counter. */
    public Who whoFor(int self) {
      return selves.contains(self)
          ? Who.union(List.of(reading.who(), Who.of(self)))
          : reading.who().minus(Who.of(self));
    }

    @Override
    public @Nullable Variable variable() {
      return reading.variable();
    }
  }
}
