package solve.search;

import java.util.Arrays;

/** Keeps the last step, the depth and the cost of the best known path to each numbered node. */
public final class SearchTree {
  public static final int NO_PARENT = -1;

  private int[] parents = new int[16];

  /** The depth plus 1, so that 0 means that the node has not been reached. */
  private int[] levels = new int[16];

  /** This stays empty, to save memory, as long as every cost is 0. */
  private long[] costs = new long[0];

  /** Records that the best path to a node comes from a parent, and has the given total cost. */
  public void link(int node, int parent, long cost) {
    while (node >= parents.length) {
      parents = Arrays.copyOf(parents, StateTable.doubled(parents.length));
      levels = Arrays.copyOf(levels, parents.length);
    }
    parents[node] = parent;
    levels[node] = parent == NO_PARENT ? 1 : levels[parent] + 1;
    if (cost != 0 && node >= costs.length) {
      costs = Arrays.copyOf(costs, parents.length);
    }
    if (node < costs.length) {
      costs[node] = cost;
    }
  }

  public boolean contains(int node) {
    return node < levels.length && levels[node] > 0;
  }

  public int parent(int node) {
    return parents[node];
  }

  public int depth(int node) {
    return levels[node] - 1;
  }

  public long cost(int node) {
    return node < costs.length ? costs[node] : 0;
  }

  /** Compares the paths to two nodes by their cost, and then by their depth. */
  public int compare(int one, int other) {
    int order = Long.compare(cost(one), cost(other));
    return order != 0 ? order : Integer.compare(depth(one), depth(other));
  }
}
