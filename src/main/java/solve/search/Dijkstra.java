package solve.search;

/**
 * Dijkstra's algorithm on numbered nodes. Paths are ranked by cost and then by depth, so a step
 * that costs nothing cannot form a loop. The caller supplies the graph:
 *
 * <pre>{@code
 * dijkstra.offer(start, SearchTree.NO_PARENT, 0);
 * for (int node = dijkstra.next(); node != Dijkstra.DONE; node = dijkstra.next()) {
 *   for (Edge edge : edgesFrom(node)) {
 *     dijkstra.offer(edge.target(), node, dijkstra.tree().cost(node) + edge.cost());
 *   }
 * }
 * }</pre>
 */
public final class Dijkstra {
  public static final int DONE = -1;

  private final SearchTree tree = new SearchTree();
  private final Heap frontier = new Heap();

  /** The best paths so far. That of a node is final once {@link #next} has returned the node. */
  public SearchTree tree() {
    return tree;
  }

  /** Offers a path to a node with its total cost, and returns whether it is the best so far. */
  public boolean offer(int node, int parent, long cost) {
    int depth = parent == SearchTree.NO_PARENT ? 0 : tree.depth(parent) + 1;
    if (tree.contains(node)) {
      long known = tree.cost(node);
      if (cost > known || (cost == known && depth >= tree.depth(node))) {
        return false;
      }
    }
    tree.link(node, parent, cost);
    frontier.add(cost, ((long) depth << Integer.SIZE) | node);
    return true;
  }

  /** Removes the nearest node from the frontier, or returns {@link #DONE} if it is empty. */
  public int next() {
    while (!frontier.isEmpty()) {
      long cost = frontier.leastKey();
      int depth = (int) (frontier.leastTie() >>> Integer.SIZE);
      int node = (int) frontier.leastTie();
      frontier.removeLeast();
      // The entry is out of date if a better path was offered later.
      if (tree.cost(node) == cost && tree.depth(node) == depth) {
        return node;
      }
    }
    return DONE;
  }
}
