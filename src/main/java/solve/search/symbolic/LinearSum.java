package solve.search.symbolic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import solve.search.symbolic.bdd.Inequality;

/** A constant plus a weight for each true variable. Adding to it changes it. */
final class LinearSum {
  private final Map<Integer, BigDecimal> weights = new TreeMap<>();
  private BigDecimal constant;

  LinearSum(BigDecimal constant) {
    this.constant = constant;
  }

  static LinearSum of(long constant) {
    return new LinearSum(BigDecimal.valueOf(constant));
  }

  /** The number that some variables spell in binary, the lowest bit first. */
  static LinearSum binary(int[] bits) {
    LinearSum sum = of(0);
    for (int bit = 0; bit < bits.length; bit++) {
      sum.weights.put(bits[bit], BigDecimal.valueOf(1L << bit));
    }
    return sum;
  }

  boolean isConstant() {
    return weights.isEmpty();
  }

  BigDecimal constant() {
    return constant;
  }

  LinearSum add(LinearSum other) {
    return add(BigDecimal.ONE, other);
  }

  LinearSum add(BigDecimal factor, LinearSum other) {
    constant = constant.add(factor.multiply(other.constant));
    other.weights.forEach(
        (variable, weight) -> weights.merge(variable, factor.multiply(weight), BigDecimal::add));
    return this;
  }

  LinearSum subtract(LinearSum other) {
    return add(BigDecimal.ONE.negate(), other);
  }

  Inequality atMost(LinearSum other) {
    return of(0).add(this).subtract(other).belowZeroBy(0);
  }

  Inequality lessThan(LinearSum other) {
    return of(0).add(this).subtract(other).belowZeroBy(1);
  }

  /** Moves the point until all is whole: {@code 0.5a - 1.25 < 0} is {@code 50a <= 125 - 1}. */
  private Inequality belowZeroBy(int margin) {
    int scale = constant.scale();
    for (BigDecimal weight : weights.values()) {
      scale = Math.max(scale, weight.scale());
    }
    List<Inequality.Term> terms = new ArrayList<>();
    for (Map.Entry<Integer, BigDecimal> term : weights.entrySet()) {
      long weight = term.getValue().movePointRight(scale).longValueExact();
      if (weight != 0) {
        terms.add(new Inequality.Term(term.getKey(), weight));
      }
    }
    return new Inequality(terms, constant.negate().movePointRight(scale).longValueExact() - margin);
  }
}
