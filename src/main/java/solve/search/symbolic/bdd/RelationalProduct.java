package solve.search.symbolic.bdd;

import java.util.BitSet;

/**
 * Steps through a transition relation. A set of states uses only even variables. In a relation,
 * variable {@code 2i} is a bit before the step, and {@code 2i + 1} is the same bit after it. A
 * relation may also use even variables that are no part of a state, to say which step is taken.
 *
 * <p>For example, the relation {@code x1 = not x0} flips a bit, and its image of the set {@code x0}
 * is {@code not x0}. The textbook's three operations (conjoin, quantify x0 away, rename x1 to x0)
 * are done in one pass, so the conjunction, which is by far the largest, is never built.
 */
public final class RelationalProduct {
  private final Bdd bdd;
  private final NodeTable nodes;
  private final ComputedTable cache;

  public RelationalProduct(Bdd bdd) {
    this.bdd = bdd;
    this.nodes = bdd.nodes;
    this.cache = bdd.cache;
  }

  /** The states of {@code targets} to which a relation leads from some of {@code sources}. */
  public int image(int sources, int relation, int targets) {
    if (sources == Bdd.FALSE || relation == Bdd.FALSE || targets == Bdd.FALSE) {
      return Bdd.FALSE;
    }
    if (relation == Bdd.TRUE) {
      return targets;
    }
    int known = cache.get(sources, relation, targets);
    if (known != ComputedTable.MISSING) {
      return known;
    }
    bdd.charge(1);
    int bit = firstBit(sources, relation, targets);
    int low = Bdd.FALSE;
    int high = Bdd.FALSE;
    for (int choice = 0; choice < 4; choice++) {
      boolean before = choice >= 2;
      boolean after = choice % 2 == 1;
      int rest = nodes.branch(nodes.branch(relation, bit, before), bit + 1, after);
      if (rest != Bdd.FALSE) {
        int part =
            image(nodes.branch(sources, bit, before), rest, nodes.branch(targets, bit, after));
        int union = bdd.or(after ? high : low, part);
        low = after ? low : union;
        high = after ? union : high;
      }
    }
    return cache.put(sources, relation, targets, nodes.node(bit, low, high));
  }

  /** Looks depth-first for one step from a source to a target, and sets its true variables. */
  public boolean findStep(int sources, int relation, int targets, BitSet values) {
    if (sources == Bdd.FALSE || relation == Bdd.FALSE || targets == Bdd.FALSE) {
      return false;
    }
    if (sources == Bdd.TRUE && relation == Bdd.TRUE && targets == Bdd.TRUE) {
      return true;
    }
    // A dead end is an empty image, so the two operations share their entries.
    if (cache.get(sources, relation, targets) == Bdd.FALSE) {
      return false;
    }
    bdd.charge(1);
    int bit = firstBit(sources, relation, targets);
    for (int choice = 0; choice < 4; choice++) {
      boolean before = choice >= 2;
      boolean after = choice % 2 == 1;
      int rest = nodes.branch(nodes.branch(relation, bit, before), bit + 1, after);
      if (findStep(
          nodes.branch(sources, bit, before), rest, nodes.branch(targets, bit, after), values)) {
        values.set(bit, before);
        values.set(bit + 1, after);
        return true;
      }
    }
    cache.put(sources, relation, targets, Bdd.FALSE);
    return false;
  }

  /** Reverses every step of a relation that has only the variables of states. */
  public int converse(int relation) {
    if (relation <= Bdd.TRUE) {
      return relation;
    }
    int known = cache.get(relation, Bdd.TRUE, Bdd.CONVERSE);
    if (known != ComputedTable.MISSING) {
      return known;
    }
    bdd.charge(1);
    int bit = nodes.variable(relation) & ~1;
    int low = converseInto(relation, bit, false);
    int high = converseInto(relation, bit, true);
    return cache.put(relation, Bdd.TRUE, Bdd.CONVERSE, nodes.node(bit, low, high));
  }

  /** The converse of the steps that leave a bit with a given value. */
  private int converseInto(int relation, int bit, boolean after) {
    int fromFalse = nodes.branch(nodes.low(relation, bit), bit + 1, after);
    int fromTrue = nodes.branch(nodes.high(relation, bit), bit + 1, after);
    return nodes.node(bit + 1, converse(fromFalse), converse(fromTrue));
  }

  /** The even variable of the first pair that any of the three tests. */
  private int firstBit(int sources, int relation, int targets) {
    int first = Math.min(nodes.variable(sources), nodes.variable(targets));
    return Math.min(first, nodes.variable(relation) & ~1);
  }
}
