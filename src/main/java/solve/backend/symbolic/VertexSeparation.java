package solve.backend.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import solve.search.Budget;

/**
 * Orders the vertices of a graph so that the boundary stays small: the vertices still to come that
 * have a neighbour among those placed. A path taken from one end has a boundary of 1 throughout,
 * and taken in random order, of about a third of its length. Finding the best order is NP-hard, so
 * this tries a greedy one from several starts, one component after another.
 */
final class VertexSeparation {
  /** All the tries for a component place about this many vertices. */
  private static final int EFFORT = 20_000;

  /** An order of one component, and the sum over its cuts of 2 to the size of the boundary. */
  private record Order(List<Integer> vertices, double cost) {}

  private final int[][] neighbours;
  private final Budget budget;

  VertexSeparation(int[][] neighbours, Budget budget) {
    this.neighbours = neighbours;
    this.budget = budget;
  }

  /** The order of the component that has this vertex. */
  List<Integer> component(int vertex) {
    Order best = greedyFrom(vertex);
    List<Integer> starts = best.vertices;
    // The vertices that came last are far from the middle, and make the best starts.
    int tries = Math.min(starts.size() - 1, 1 + EFFORT / starts.size());
    for (int i = 1; i <= tries; i++) {
      Order order = greedyFrom(starts.get(starts.size() - i));
      if (order.cost < best.cost) {
        best = order;
      }
    }
    return best.vertices;
  }

  /** Always places the vertex of the boundary that brings the fewest others into it. */
  private Order greedyFrom(int start) {
    List<Integer> placed = new ArrayList<>();
    List<Integer> boundary = new ArrayList<>(List.of(start));
    BitSet seen = new BitSet();
    seen.set(start);
    double cost = 0;
    while (!boundary.isEmpty()) {
      budget.work(10L * boundary.size());
      int next = boundary.remove(cheapest(boundary, seen));
      placed.add(next);
      for (int neighbour : neighbours[next]) {
        if (!seen.get(neighbour)) {
          seen.set(neighbour);
          boundary.add(neighbour);
        }
      }
      cost += Math.scalb(1.0, boundary.size());
    }
    return new Order(placed, cost);
  }

  private int cheapest(List<Integer> boundary, BitSet seen) {
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    for (int at = 0; at < boundary.size(); at++) {
      int unseen = 0;
      for (int neighbour : neighbours[boundary.get(at)]) {
        unseen += seen.get(neighbour) ? 0 : 1;
      }
      if (unseen <= fewest) {
        best = at;
        fewest = unseen;
      }
    }
    return best;
  }
}
