package solve.search.heuristic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import solve.budget.Budget;

/**
 * Minimizes a linear cost by the dual simplex method. Every variable has a lower and an upper
 * limit, and all coefficients are 1 or -1. The first variables are the sums of the rows, so a row
 * is constrained by limiting its variable. After limits change, solving again takes few pivots.
 *
 * <p>The pivots use floating point, but they only propose a price for each row. Any prices at all
 * prove some bound, and that bound is worked out in exact integers. So a rounding error can make a
 * bound weaker, but never wrong. This is known as a safe dual bound.
 */
final class Simplex {
  /** The bound when it is proven that there is no solution. */
  static final long INFEASIBLE = Long.MAX_VALUE;

  /**
   * The upper limit of a variable that has none. A bound holds only for the solutions within it,
   * but {@link #INFEASIBLE} holds for all.
   */
  static final long UNLIMITED = 1 << 20;

  /** With costs up to this, floating point still tells a perturbed cost from the real one. */
  static final int MAX_COST = 1 << 28;

  /** Exact prices have this many binary places. */
  private static final int PRICE_BITS = 26;

  /** The simple fractions that prove infeasibility become whole when multiplied by this. */
  private static final long COMMON_DENOMINATOR = 720_720L * 720_720;

  /** Exact prices are cut off here, so that the thousand entries of a column can be added. */
  private static final long MAX_PRICE = 1L << 51;

  /**
   * Each cost is lowered by one to two times this. That breaks ties, which would stall the method,
   * and leaves a margin for rounding the prices.
   */
  private static final double PERTURBATION = 1e-6;

  private static final double TOLERANCE = 1e-7;
  private static final int MAX_PIVOTS_PER_ROW = 100;

  private final int rows;
  private final int variables;
  private final Budget budget;

  /** For each variable, where its entries begin. */
  private final int[] firstEntry;

  /** The entries, with {@link #rows} added so that they index an array of signed prices. */
  private final int[] entries;

  private final long[] costs;
  private final double[] perturbedCosts;
  private final long[] lower;
  private final long[] upper;

  /** The basic variable of each row, and the inverse of the matrix of their columns. */
  private final int[] basis;

  private final double[][] inverse;
  private final double[] values;
  private final double[] reducedCosts;

  /** For each variable, 1 if it can only rise, -1 if it can only fall, and otherwise 0. */
  private final byte[] directions;

  private final double[] pivotRow;
  private boolean optimal;

  // What the latest exact prices prove, with PRICE_BITS binary places.
  private long provenCost;
  private boolean restsOnUnlimited;
  private final long[] provenReducedCosts;

  /**
   * @param columns the entries of each variable after those of the rows: r for a 1 in row r, and ~r
   *     for a -1. A row may be repeated.
   * @param columnCosts their costs, from 0 to {@link #MAX_COST}
   */
  Simplex(int rows, List<int[]> columns, long[] columnCosts, Budget budget) {
    this.rows = rows;
    this.variables = rows + columns.size();
    this.budget = budget;
    this.firstEntry = new int[variables + 1];
    this.entries = new int[rows + columns.stream().mapToInt(column -> column.length).sum()];
    this.costs = new long[variables];
    this.perturbedCosts = new double[variables];
    Random random = new Random(0);
    for (int variable = 0; variable < variables; variable++) {
      int end = firstEntry[variable];
      for (int entry : variable < rows ? new int[] {~variable} : columns.get(variable - rows)) {
        entries[end++] = entry + rows;
      }
      firstEntry[variable + 1] = end;
      if (variable >= rows) {
        costs[variable] = columnCosts[variable - rows];
        perturbedCosts[variable] = costs[variable] - PERTURBATION * (1 + random.nextDouble());
      }
    }
    this.lower = new long[variables];
    this.upper = new long[variables];
    Arrays.fill(upper, rows, variables, UNLIMITED);
    this.basis = new int[rows];
    this.inverse = new double[rows][rows];
    for (int row = 0; row < rows; row++) {
      basis[row] = row;
      inverse[row][row] = -1;
    }
    this.values = new double[variables];
    this.reducedCosts = new double[variables];
    this.directions = new byte[variables];
    this.pivotRow = new double[variables];
    this.provenReducedCosts = new long[variables];
  }

  void setLimits(int variable, long least, long most) {
    lower[variable] = least;
    upper[variable] = most;
  }

  /** Narrows the limits of a variable, and returns whether any value is left between them. */
  boolean narrow(int variable, long least, long most) {
    setLimits(variable, Math.max(lower[variable], least), Math.min(upper[variable], most));
    return lower[variable] <= upper[variable];
  }

  /** Returns a whole number that the cost of no solution is below, or {@link #INFEASIBLE}. */
  long solve() {
    restart();
    optimal = false;
    int maxPivots = rows * budget.tuning().size(MAX_PIVOTS_PER_ROW, 1);
    for (int pivots = 0; pivots < maxPivots && !optimal; pivots++) {
      chargeOnePass();
      int row = leavingRow();
      optimal = row < 0;
      if (!optimal && !pivot(row)) {
        // If nothing can bring this row within its limits, the row itself is the proof.
        double sign = Math.signum(excess(basis[row]));
        if (prove(inverse[row], sign * COMMON_DENOMINATOR, false) > 0) {
          // A proof that rests on UNLIMITED gives only a very high bound.
          return restsOnUnlimited ? INFEASIBLE - 1 : INFEASIBLE;
        }
        break;
      }
    }
    provenCost = prove(prices(), 1L << PRICE_BITS, true);
    return roundUp(provenCost);
  }

  /** Whether the latest solving found an optimum, so that the values mean something. */
  boolean isOptimal() {
    return optimal;
  }

  double value(int variable) {
    return values[variable];
  }

  /** The latest bound, for solutions in which a variable with the lower limit 0 is at least 1. */
  long boundWith(int variable) {
    return provenCost < 0 ? 0 : roundUp(provenCost + Math.max(0, provenReducedCosts[variable]));
  }

  private static long roundUp(long exact) {
    return Math.max(0, -(-exact >> PRICE_BITS));
  }

  /** Puts each variable outside the basis at its cheaper limit, and works out the others. */
  private void restart() {
    chargeOnePass();
    double[] prices = signed(prices(), 1);
    for (int variable = 0; variable < variables; variable++) {
      reducedCosts[variable] = perturbedCosts[variable] - sumOfEntries(variable, prices);
      moveToLimit(variable, reducedCosts[variable] < -TOLERANCE / 100);
    }
    for (int variable : basis) {
      values[variable] = 0;
      directions[variable] = 0;
    }
    double[] sums = new double[2 * rows];
    for (int variable = 0; variable < variables; variable++) {
      for (int at = firstEntry[variable];
          values[variable] != 0 && at < firstEntry[variable + 1];
          at++) {
        sums[entries[at]] += values[variable];
      }
    }
    for (int row = 0; row < rows; row++) {
      for (int other = 0; other < rows; other++) {
        values[basis[row]] -= inverse[row][other] * (sums[rows + other] - sums[rows + ~other]);
      }
    }
  }

  private void moveToLimit(int variable, boolean toUpper) {
    values[variable] = toUpper ? upper[variable] : lower[variable];
    directions[variable] = (byte) (lower[variable] == upper[variable] ? 0 : toUpper ? -1 : 1);
  }

  /** By how much a variable is above its upper limit or, if negative, below its lower limit. */
  private double excess(int variable) {
    double value = values[variable];
    return value > upper[variable] ? value - upper[variable] : Math.min(0, value - lower[variable]);
  }

  /** The row that is furthest outside its limits, by the steepest-edge rule, or -1 if none is. */
  private int leavingRow() {
    int worst = -1;
    double worstScore = 0;
    for (int row = 0; row < rows; row++) {
      double excess = excess(basis[row]);
      if (Math.abs(excess) > TOLERANCE) {
        double norm = 0;
        for (double factor : inverse[row]) {
          norm += factor * factor;
        }
        if (excess * excess > worstScore * norm) {
          worstScore = excess * excess / norm;
          worst = row;
        }
      }
    }
    return worst;
  }

  /** Replaces the basic variable of a row, or returns false if no variable can replace it. */
  private boolean pivot(int row) {
    int leaving = basis[row];
    double excess = excess(leaving);
    double[] factors = signed(inverse[row], Math.signum(excess));
    int entering = -1;
    double leastRatio = Double.MAX_VALUE;
    for (int variable = 0; variable < variables; variable++) {
      pivotRow[variable] = sumOfEntries(variable, factors);
      double rate = pivotRow[variable] * directions[variable];
      // The small addition makes a larger pivot win a tie.
      double slack = Math.abs(reducedCosts[variable]) + TOLERANCE / 1000;
      if (slack < leastRatio * rate && rate > TOLERANCE) {
        leastRatio = slack / rate;
        entering = variable;
      }
    }
    if (entering < 0) {
      return false;
    }
    double priceStep = reducedCosts[entering] / pivotRow[entering];
    for (int variable = 0; variable < variables; variable++) {
      reducedCosts[variable] -= priceStep * pivotRow[variable];
    }
    exchange(row, entering, excess);
    moveToLimit(leaving, excess > 0);
    return true;
  }

  private void exchange(int row, int entering, double excess) {
    double[] column = new double[rows];
    for (int at = firstEntry[entering]; at < firstEntry[entering + 1]; at++) {
      int entry = entries[at] - rows;
      for (int other = 0; other < rows; other++) {
        column[other] += entry >= 0 ? inverse[other][entry] : -inverse[other][~entry];
      }
    }
    double step = excess / column[row];
    for (int at = 0; at < rows; at++) {
      inverse[row][at] /= column[row];
    }
    for (int other = 0; other < rows; other++) {
      if (other != row && Math.abs(column[other]) > TOLERANCE * TOLERANCE) {
        values[basis[other]] -= step * column[other];
        addTo(inverse[other], -column[other], inverse[row]);
      }
    }
    values[entering] += step;
    directions[entering] = 0;
    basis[row] = entering;
  }

  private double[] prices() {
    double[] prices = new double[rows];
    for (int row = 0; row < rows; row++) {
      addTo(prices, perturbedCosts[basis[row]], inverse[row]);
    }
    return prices;
  }

  private static void addTo(double[] sums, double factor, double[] terms) {
    for (int at = 0; at < sums.length; at++) {
      sums[at] += factor * terms[at];
    }
  }

  /** A multiple of a number for each row, as an array that {@link #entries} can index. */
  private double[] signed(double[] numbers, double factor) {
    double[] signed = new double[2 * rows];
    for (int row = 0; row < rows; row++) {
      signed[rows + row] = factor * numbers[row];
      signed[rows + ~row] = -factor * numbers[row];
    }
    return signed;
  }

  private double sumOfEntries(int variable, double[] signed) {
    double sum = 0;
    for (int at = firstEntry[variable]; at < firstEntry[variable + 1]; at++) {
      sum += signed[entries[at]];
    }
    return sum;
  }

  /**
   * The bound that some prices prove. Every row sums to 0, so taking the prices of a variable's
   * entries from its cost leaves the cost of each solution as it was. No solution is then cheaper
   * than having each variable at its cheaper limit. Without costs, a bound above 0 is a
   * contradiction.
   */
  private long prove(double[] prices, double scale, boolean withCosts) {
    chargeOnePass();
    long[] exact = new long[2 * rows];
    for (int row = 0; row < rows; row++) {
      exact[rows + row] =
          Math.max(-MAX_PRICE, Math.min(MAX_PRICE, Math.round(scale * prices[row])));
      exact[rows + ~row] = -exact[rows + row];
    }
    BigInteger total = BigInteger.ZERO;
    restsOnUnlimited = false;
    for (int variable = 0; variable < variables; variable++) {
      long reduced = withCosts ? costs[variable] << PRICE_BITS : 0;
      for (int at = firstEntry[variable]; at < firstEntry[variable + 1]; at++) {
        reduced -= exact[entries[at]];
      }
      provenReducedCosts[variable] = reduced;
      long limit = reduced < 0 ? upper[variable] : lower[variable];
      restsOnUnlimited |= reduced < 0 && limit == UNLIMITED;
      if (limit != 0) {
        total = total.add(BigInteger.valueOf(reduced).multiply(BigInteger.valueOf(limit)));
      }
    }
    return total.signum() < 0 ? -1 : total.min(BigInteger.ONE.shiftLeft(61)).longValue();
  }

  private void chargeOnePass() {
    budget.work(200 + (entries.length + 2L * variables) / 5 + (long) rows * rows / 15);
  }
}
