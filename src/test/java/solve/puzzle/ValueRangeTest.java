package solve.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression.Call.Kind;

class ValueRangeTest {
  private static final Origin NOWHERE = (problem, advice) -> new IllegalStateException(problem);

  private static Expression random(Random random, int depth) {
    if (depth == 0) {
      return random.nextBoolean()
          ? new Expression.Constant(BigDecimal.valueOf(random.nextInt(9) - 3, random.nextInt(2)))
          : new Expression.CounterValue(new Variable("x", null, 0, 3));
    }
    Expression left = random(random, random.nextInt(depth));
    Expression right = random(random, depth - 1);
    List<BigDecimal> list = List.of(new BigDecimal("-2"), new BigDecimal("0.25"), BigDecimal.ONE);
    Operator operator = Operator.values()[random.nextInt(Operator.values().length)];
    return switch (random.nextInt(9)) {
      case 0 -> new Expression.Call(Kind.values()[random.nextInt(2)], List.of(right));
      case 1 -> new Expression.Call(Kind.values()[2 + random.nextInt(2)], List.of(left, right));
      case 2 -> new Expression.Remainder(left, right, NOWHERE);
      case 3 -> new Expression.Entry("list", list, right, NOWHERE);
      case 4 -> Expression.Chain.of(operator, List.of(left, right, random(random, 0)));
      default -> Expression.Chain.of(operator, List.of(left, right));
    };
  }

  @Property(tries = 3000, seed = "6")
  void everyValueIsInsideAndHasNoMoreDecimalsThanTheBound(@ForAll long seed) {
    Random random = new Random(seed);
    Expression expression = random(random, 3);
    ValueRange range = ValueRange.of(expression);
    BigDecimal value = valueOrNull(expression, random);
    if (value != null) {
      assertThat(value).isBetween(range.low(), range.high());
      assertThat(Decimals.canonical(value).scale()).isLessThanOrEqualTo(expression.bound().scale());
    }
  }

  private static @Nullable BigDecimal valueOrNull(Expression expression, Random random) {
    try {
      return expression.evaluate(reading -> BigDecimal.valueOf(random.nextInt(4)));
    } catch (Undefined e) {
      return null;
    }
  }
}
