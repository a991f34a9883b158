package solve.backend.symbolic.bdd;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
  private static final int AND_NOT = -3;

  private static final int STEPS_PER_CHARGE = 256;

  final NodeTable nodes = new NodeTable();
  final ComputedTable cache = new ComputedTable();

  private final Meter meter;
  private final BitSet kept = new BitSet();
  private final Map<InequalityBuilder.Request, InequalityBuilder> inequalities = new HashMap<>();
  private final RelationalProduct product = new RelationalProduct(this);
  private @Nullable ModelCounter counter;
  private int uncharged;

  public Bdd(Meter meter) {
    this.meter = meter;
  }

  /** How many nodes are held, garbage included. */
  public int size() {
    return nodes.size();
  }

  public int and(int f, int g) {
    if (f == FALSE || g == TRUE || f == g) {
      return f;
    }
    if (g == FALSE || f == TRUE) {
      return g;
    }
    return expand(AND, Math.min(f, g), Math.max(f, g));
  }

  public int or(int f, int g) {
    if (f == TRUE || g == FALSE || f == g) {
      return f;
    }
    if (g == TRUE || f == FALSE) {
      return g;
    }
    return expand(OR, Math.min(f, g), Math.max(f, g));
  }

  public int andNot(int f, int g) {
    if (f == FALSE || g == TRUE || f == g) {
      return FALSE;
    }
    return g == FALSE ? f : expand(AND_NOT, f, g);
  }

  public int not(int f) {
    return andNot(TRUE, f);
  }

  /** Shannon expansion: does the operation with the first variable false, and with it true. */
  private int expand(int operation, int f, int g) {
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

  private int apply(int operation, int f, int g) {
    return switch (operation) {
      case AND -> and(f, g);
      case OR -> or(f, g);
      default -> andNot(f, g);
    };
  }

  /** The assignments of a set that meet an inequality. */
  public int where(int set, Inequality inequality) {
    return inequalities
        .computeIfAbsent(
            new InequalityBuilder.Request(set, inequality),
            request -> new InequalityBuilder(this, request))
        .build();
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

  /** The true variables of one assignment in a set, which must not be empty. */
  public BitSet anyOf(int set) {
    BitSet values = new BitSet();
    for (int node = set; node > TRUE; ) {
      boolean value = nodes.low(node) == FALSE;
      values.set(nodes.variable(node), value);
      node = value ? nodes.high(node) : nodes.low(node);
    }
    return values;
  }

  /** How many assignments of these variables are in a set, which must depend on no others. */
  public BigInteger count(int set, BitSet variables) {
    if (counter == null || !counter.isFor(variables)) {
      counter = new ModelCounter(this, variables);
    }
    return counter.count(set);
  }

  /**
   * The states of {@code targets} to which a relation leads from some state of {@code sources}. See
   * {@link RelationalProduct} for how states and relations use the variables.
   */
  public int image(int sources, int relation, int targets) {
    return product.image(sources, relation, targets);
  }

  /** The true variables of one step from a source to a target, or null if there is no such step. */
  public @Nullable BitSet anyStep(int sources, int relation, int targets) {
    BitSet values = new BitSet();
    return product.findStep(sources, relation, targets, values) ? values : null;
  }

  /** Protects a diagram from every later collection, and returns it. */
  public int keep(int diagram) {
    kept.set(diagram);
    return diagram;
  }

  /** Frees every node that is not part of a diagram that is {@linkplain #keep kept}. */
  public void collectGarbage() {
    inequalities.clear();
    counter = null;
    cache.retain(nodes.retain(kept));
    uncharged += (nodes.capacity() + cache.capacity()) / 8;
  }

  void charge(int steps) {
    uncharged += steps;
    if (uncharged >= STEPS_PER_CHARGE) {
      int due = uncharged;
      uncharged = 0;
      meter.charge(due, nodes.size());
    }
  }
}
