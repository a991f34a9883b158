package solve.search.symbolic.bdd;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import solve.budget.Tuning;

/**
 * Reduced ordered binary decision diagrams that share their nodes. A diagram is an {@code int}, and
 * stands for a function of numbered variables, or for the set of assignments that make it true.
 * Every path tests the variables in ascending order, so {@code x0 and not x2} is:
 *
 * <pre>
 * x0 --true--&gt; x2 --false--&gt; TRUE        and every other branch leads to FALSE
 * </pre>
 *
 * <p>Operations recurse once for each variable, so with many variables call them through {@link
 * DeepStack}. Nodes are freed only by {@link #collectGarbage}.
 */
public final class Bdd {
  public static final int FALSE = 0;
  public static final int TRUE = 1;

  // The codes of operations in the cache.
  private static final int AND = -1;
  private static final int OR = -2;
  private static final int XOR = -3;
  private static final int EXISTS = -4;
  static final int CONVERSE = -5;

  private static final int STEPS_PER_CHARGE = 256;

  /** What it costs to state an inequality and look it up, besides a step for each term. */
  private static final int STEPS_PER_INEQUALITY = 8;

  final NodeTable nodes;
  final ComputedTable cache;

  private final WorkMeter meter;
  private final int stepsPerCharge;
  private final BitSet kept = new BitSet();
  private final Map<InequalityBuilder.Request, InequalityBuilder> inequalities = new HashMap<>();

  private int uncharged;

  public Bdd(WorkMeter meter, Tuning tuning) {
    this.nodes = new NodeTable(tuning);
    this.cache = new ComputedTable(tuning);
    this.stepsPerCharge = tuning.size(STEPS_PER_CHARGE, 1);
    this.meter = meter;
  }

  /** How many nodes are held, garbage included. */
  public int size() {
    return nodes.size();
  }

  public int and(int f, int g) {
    return apply(AND, f, g);
  }

  /** Joins pairs, then pairs of pairs, since adding each to one diagram takes quadratic time. */
  public int andAll(List<Integer> parts) {
    Queue<Integer> queue = new ArrayDeque<>(parts);
    while (queue.size() > 1) {
      queue.add(and(queue.remove(), queue.remove()));
    }
    return queue.isEmpty() ? TRUE : queue.remove();
  }

  public int or(int f, int g) {
    return apply(OR, f, g);
  }

  public int not(int f) {
    return apply(XOR, f, TRUE);
  }

  /** Shannon expansion: does the operation with the first variable false, and with it true. */
  private int apply(int operation, int one, int other) {
    int f = Math.max(one, other);
    int g = Math.min(one, other);
    if (f == g) {
      return operation == XOR ? FALSE : f;
    }
    if (g == FALSE) {
      return operation == AND ? FALSE : f;
    }
    if (g == TRUE && operation != XOR) {
      return operation == AND ? f : TRUE;
    }
    int known = cache.get(f, g, operation);
    if (known != ComputedTable.MISSING) {
      return known;
    }
    charge(1);
    int variable = Math.min(nodes.variable(f), nodes.variable(g));
    int low = apply(operation, nodes.low(f, variable), nodes.low(g, variable));
    int high = apply(operation, nodes.high(f, variable), nodes.high(g, variable));
    return cache.put(f, g, operation, nodes.node(variable, low, high));
  }

  /** Where some values of a {@link #cube}'s variables, all true in it, make a function true. */
  public int exists(int variables, int f) {
    if (f <= TRUE) {
      return f;
    }
    int rest = variables;
    while (nodes.variable(rest) < nodes.variable(f)) {
      rest = nodes.high(rest);
    }
    int known = cache.get(f, rest, EXISTS);
    if (known != ComputedTable.MISSING) {
      return known;
    }
    charge(1);
    int low = exists(rest, nodes.low(f));
    int high = exists(rest, nodes.high(f));
    int variable = nodes.variable(f);
    int result = variable == nodes.variable(rest) ? or(low, high) : nodes.node(variable, low, high);
    return cache.put(f, rest, EXISTS, result);
  }

  /** The assignments of a set that meet an inequality. */
  public int where(int set, Inequality inequality) {
    charge(STEPS_PER_INEQUALITY + inequality.terms().size());
    InequalityBuilder.Request request = new InequalityBuilder.Request(set, inequality);
    return inequalities.computeIfAbsent(request, key -> new InequalityBuilder(this, key)).build();
  }

  /** The set in which each of some variables is true just if it is among the {@code values}. */
  public int cube(BitSet variables, BitSet values) {
    int cube = TRUE;
    for (int at = variables.length() - 1; at >= 0; at = variables.previousSetBit(at - 1)) {
      charge(1);
      cube = values.get(at) ? nodes.node(at, FALSE, cube) : nodes.node(at, cube, FALSE);
    }
    return cube;
  }

  /** The true variables of one assignment in a set, which agrees with a model while it can. */
  public BitSet anyOf(int set, BitSet model) {
    BitSet values = (BitSet) model.clone();
    for (int node = set; node > TRUE; ) {
      int variable = nodes.variable(node);
      if (nodes.branch(node, variable, values.get(variable)) == FALSE) {
        values.flip(variable);
      }
      node = nodes.branch(node, variable, values.get(variable));
    }
    return values;
  }

  /** Protects a diagram from every later collection, and returns it. */
  public int keep(int diagram) {
    kept.set(diagram);
    return diagram;
  }

  /** Frees every node that is not part of a diagram that is {@linkplain #keep kept}. */
  public void collectGarbage() {
    inequalities.clear();
    cache.retain(nodes.retain(kept));
    uncharged += (nodes.capacity() + cache.capacity()) / 8;
  }

  void charge(int steps) {
    uncharged += steps;
    if (uncharged >= stepsPerCharge) {
      int due = uncharged;
      uncharged = 0;
      meter.charge(due, nodes.size());
    }
  }
}
