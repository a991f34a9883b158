package solve.search.symbolic.bdd;

import java.util.Arrays;
import java.util.BitSet;
import solve.budget.Tuning;

/**
 * The unique table. A node means "if this variable then {@code high} else {@code low}", and no two
 * nodes are identical, so equal functions have equal numbers. Nodes 0 and 1 are false and true.
 */
final class NodeTable {
  /** The variable of the two constants, which come after all others. */
  static final int LEAF = Integer.MAX_VALUE - 1;

  private static final int FIRST_CAPACITY = 1 << 10;
  private static final int MAX_CAPACITY = 1 << 28;

  // A node is four ints side by side, so that reading it costs one trip to memory.
  private static final int WIDTH = 4;
  private static final int LOW = 1;
  private static final int HIGH = 2;

  /** The next node in the same bucket, or in the free list. 0 ends either. */
  private static final int NEXT = 3;

  private int[] nodes;
  private int[] buckets;

  /** No node from this number on has ever been used. */
  private int end = 2;

  private int free;
  private int size;

  NodeTable(Tuning tuning) {
    buckets = new int[Integer.highestOneBit(tuning.size(FIRST_CAPACITY, 2))];
    nodes = new int[WIDTH * buckets.length];
    nodes[WIDTH * Bdd.FALSE] = LEAF;
    nodes[WIDTH * Bdd.TRUE] = LEAF;
  }

  int size() {
    return size;
  }

  int capacity() {
    return buckets.length;
  }

  int variable(int node) {
    return nodes[WIDTH * node];
  }

  int low(int node) {
    return nodes[WIDTH * node + LOW];
  }

  int high(int node) {
    return nodes[WIDTH * node + HIGH];
  }

  /** The cofactor: what is left when a variable, no later than the node's own, is false. */
  int low(int node, int variable) {
    return variable(node) == variable ? low(node) : node;
  }

  int high(int node, int variable) {
    return variable(node) == variable ? high(node) : node;
  }

  int branch(int node, int variable, boolean value) {
    return variable(node) == variable ? nodes[WIDTH * node + (value ? HIGH : LOW)] : node;
  }

  /** Finds or makes a node. Its variable must come before those of both branches. */
  int node(int variable, int low, int high) {
    if (low == high) {
      return low;
    }
    int node = buckets[bucket(variable, low, high)];
    for (; node != 0; node = nodes[WIDTH * node + NEXT]) {
      if (low(node) == low && high(node) == high && variable(node) == variable) {
        return node;
      }
    }
    node = allocate();
    nodes[WIDTH * node] = variable;
    nodes[WIDTH * node + LOW] = low;
    nodes[WIDTH * node + HIGH] = high;
    link(node);
    size++;
    return node;
  }

  /** Mark and sweep. Returns the nodes that are left, which keep their numbers. */
  BitSet retain(BitSet roots) {
    BitSet live = new BitSet(end);
    live.set(0, 2);
    roots.stream().forEach(root -> mark(root, live));
    Arrays.fill(buckets, 0);
    free = 0;
    for (int node = end - 1; node > Bdd.TRUE; node--) {
      if (live.get(node)) {
        link(node);
      } else {
        nodes[WIDTH * node + NEXT] = free;
        free = node;
      }
    }
    size = live.cardinality() - 2;
    return live;
  }

  private void mark(int node, BitSet live) {
    if (!live.get(node)) {
      live.set(node);
      mark(low(node), live);
      mark(high(node), live);
    }
  }

  private int allocate() {
    if (free != 0) {
      int node = free;
      free = nodes[WIDTH * node + NEXT];
      return node;
    }
    if (end == capacity()) {
      grow();
    }
    return end++;
  }

  private void grow() {
    if (capacity() == MAX_CAPACITY) {
      throw new OutOfMemoryError("more nodes than an array holds");
    }
    nodes = Arrays.copyOf(nodes, 2 * WIDTH * capacity());
    buckets = new int[2 * capacity()];
    for (int node = 2; node < end; node++) {
      link(node);
    }
  }

  private void link(int node) {
    int bucket = bucket(variable(node), low(node), high(node));
    nodes[WIDTH * node + NEXT] = buckets[bucket];
    buckets[bucket] = node;
  }

  private int bucket(int variable, int low, int high) {
    return hash(variable, low, high) & (buckets.length - 1);
  }

  static int hash(int a, int b, int c) {
    long mixed = a * 0x9E3779B97F4A7C15L + b * 0xC2B2AE3D27D4EB4FL + c * 0xD6E8FEB86659FD93L;
    return (int) (mixed >>> 32);
  }
}
