package solve.backend.symbolic.bdd;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Counts the assignments in sets, and remembers the count of each node that it meets. */
final class ModelCounter {
  /** The cost of one node, in the steps of other operations. */
  private static final int STEPS = 3;

  private final Bdd bdd;
  private final BitSet variables;

  /** For each variable, how many of those that are counted come from it on. */
  private final int[] remaining;

  /** For a node, the assignments of the variables from its own on. */
  private final Map<Integer, BigInteger> counts = new HashMap<>();

  ModelCounter(Bdd bdd, BitSet variables) {
    this.bdd = bdd;
    this.variables = variables;
    this.remaining = new int[variables.length() + 1];
    for (int variable = variables.length() - 1; variable >= 0; variable--) {
      remaining[variable] = remaining[variable + 1] + (variables.get(variable) ? 1 : 0);
    }
  }

  boolean isFor(BitSet others) {
    return variables.equals(others);
  }

  BigInteger count(int set) {
    return countFrom(0, set);
  }

  /** Each variable from the first on that is skipped on the way to the node doubles its count. */
  private BigInteger countFrom(int first, int node) {
    if (node <= Bdd.TRUE) {
      return BigInteger.valueOf(node).shiftLeft(remaining[first]);
    }
    int variable = bdd.nodes.variable(node);
    BigInteger count = counts.get(node);
    if (count == null) {
      bdd.charge(STEPS);
      count =
          countFrom(variable + 1, bdd.nodes.low(node))
              .add(countFrom(variable + 1, bdd.nodes.high(node)));
      counts.put(node, count);
    }
    return count.shiftLeft(remaining[first] - remaining[variable]);
  }
}
