package solve.search.heuristic.bound;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ojalgo.OjAlgoUtils;
import org.ojalgo.optimisation.Optimisation;
import org.ojalgo.optimisation.linear.LinearSolver;
import org.ojalgo.structure.Access1D;

/** Minimizes cx subject to Ax = b and x &gt;= 0. This is the only class that knows ojAlgo. */
final class LinearProgram {
  /** The amount of each column, and the price (the dual value) of each row. */
  record Solution(List<Double> amounts, List<Double> prices) {}

  private final double[] totals;
  private final List<double[]> columns = new ArrayList<>();
  private final List<Double> costs = new ArrayList<>();

  LinearProgram(double[] totals) {
    this.totals = totals;
  }

  void addColumn(double cost, double[] column) {
    costs.add(cost);
    columns.add(column);
  }

  /** The optimum, or null if none was found. */
  @Nullable Solution solve() {
    OjAlgoUtils.limitThreadsTo(1);
    LinearSolver.Builder builder =
        LinearSolver.newBuilder(costs.stream().mapToDouble(cost -> cost).toArray());
    for (int row = 0; row < totals.length; row++) {
      double[] factors = new double[columns.size()];
      for (int column = 0; column < factors.length; column++) {
        factors[column] = columns.get(column)[row];
      }
      builder.equality(totals[row], factors);
    }
    Optimisation.Options options = new Optimisation.Options();
    options.iterations_abort = 50 * totals.length;
    Optimisation.Result result = builder.lower(0.0).build(options).solve();
    if (!result.getState().isOptimal() || result.getDualSolution().isEmpty()) {
      return null;
    }
    Access1D<?> multipliers = result.getDualSolution().get().get();
    return new Solution(
        IntStream.range(0, columns.size()).mapToObj(result::doubleValue).toList(),
        IntStream.range(0, totals.length).mapToObj(row -> -multipliers.doubleValue(row)).toList());
  }

  /** About how much work it takes to solve. */
  long effort() {
    return (long) totals.length * totals.length * columns.size() / 3;
  }
}
