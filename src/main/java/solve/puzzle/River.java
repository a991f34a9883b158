package solve.puzzle;

import java.util.List;

/**
 * The banks and islands.
 *
 * @param labels the names as they were written, for people: {@code left bank} for {@code left-bank}
 * @param routes for each place, a bit for each place that the boat can reach from it
 */
public record River(List<String> places, List<String> labels, List<Long> routes) {
  /** The distance between places that no routes join. */
  public static final int UNREACHABLE = Long.SIZE;

  public int size() {
    return places.size();
  }

  public String name(int place) {
    return places.get(place);
  }

  public String label(int place) {
    return labels.get(place);
  }

  /** A route as plans write it: {@code near -> far}. */
  public String route(int from, int to) {
    return name(from) + " -> " + name(to);
  }

  /** A route for people: {@code left bank -> right bank}. */
  public String routeLabel(int from, int to) {
    return label(from) + " -> " + label(to);
  }

  public boolean hasRoute(int from, int to) {
    return ((routes.get(from) >>> to) & 1) == 1;
  }

  /** The fewest crossings from each place to each other, by Floyd and Warshall's algorithm. */
  public int[][] distances() {
    int[][] distances = new int[size()][size()];
    for (int from = 0; from < size(); from++) {
      for (int to = 0; to < size(); to++) {
        distances[from][to] = hasRoute(from, to) ? 1 : UNREACHABLE;
      }
      distances[from][from] = 0;
    }
    for (int via = 0; via < size(); via++) {
      for (int[] from : distances) {
        for (int to = 0; to < size(); to++) {
          from[to] = Math.min(from[to], from[via] + distances[via][to]);
        }
      }
    }
    return distances;
  }
}
