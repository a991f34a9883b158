package solve.search.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;

/**
 * Orders the vertices of a graph so that, at each point, few of the earlier ones have a neighbour
 * still to come. On a path taken from one end that is one vertex, and in a random order it is over
 * a third of them. The best order (its width is the graph's pathwidth) is NP-hard to find, so this
 * is a beam search, which builds orders from the back.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
record VertexSeparation(int[][] neighbours, Budget budget) {
  /** The widths that are tried after 1, as long as the best order so far is costly enough. */
  private static final int[] WIDER_BEAMS = {8, 64, 256};

  /** No beam is tried that would weigh more candidates than about this. */
  private static final double MAX_EFFORT = 1e7;

  /** A diagram costs about this many candidates for each unit of an order's cost. */
  private static final double EFFORT_PER_COST = 30;

  private static final int WORK_PER_CANDIDATE = 25;

  /**
   * The end of an order, as its first vertex and the rest.
   *
   * @param boundary the vertices outside it that have a neighbour in it
   * @param cost the sum of 2 to the size of the boundary, over this suffix and all shorter ones
   */
  private record Suffix(
      int vertex, @Nullable Suffix rest, BitSet members, BitSet boundary, double cost) {}

  /** A suffix that is not yet made, and the size that its boundary would have. */
  private record Candidate(int vertex, Suffix rest, int boundary) {}

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingInt(Candidate::boundary)
          .thenComparingDouble(candidate -> candidate.rest.cost);

  /** The order of the connected component that has this vertex. */
  List<Integer> order(int vertex) {
    BitSet component = componentOf(vertex);
    int size = component.cardinality();
    Suffix best = search(component, size, 1);
    for (int width : WIDER_BEAMS) {
      double effort = (double) width * size * size;
      if (size > 2 && effort < Math.min(MAX_EFFORT, EFFORT_PER_COST * best.cost)) {
        Suffix whole = search(component, size, width);
        best = whole.cost < best.cost ? whole : best;
      }
    }
    List<Integer> order = new ArrayList<>();
    for (Suffix suffix = best; suffix.rest != null; suffix = suffix.rest) {
      order.add(suffix.vertex);
    }
    return order;
  }

  private BitSet componentOf(int vertex) {
    BitSet component = new BitSet();
    BitSet open = new BitSet();
    for (int next = vertex; next >= 0; next = open.nextSetBit(0)) {
      component.set(next);
      addNeighbours(next, open);
      open.andNot(component);
    }
    return component;
  }

  private Suffix search(BitSet component, int size, int width) {
    List<Suffix> beam = List.of(new Suffix(-1, null, new BitSet(), new BitSet(), 0));
    while (beam.get(0).members.cardinality() < size) {
      List<Candidate> candidates = new ArrayList<>();
      for (Suffix suffix : beam) {
        BitSet choices = suffix.rest == null ? component : nearBoundary(suffix);
        choices.stream().forEach(vertex -> candidates.add(candidate(vertex, suffix)));
      }
      beam = bestOf(candidates, width);
      budget.work((long) WORK_PER_CANDIDATE * candidates.size());
    }
    return beam.get(0);
  }

  private BitSet nearBoundary(Suffix suffix) {
    BitSet near = (BitSet) suffix.boundary.clone();
    suffix.boundary.stream().forEach(vertex -> addNeighbours(vertex, near));
    near.andNot(suffix.members);
    return near;
  }

  private void addNeighbours(int vertex, BitSet into) {
    for (int neighbour : neighbours[vertex]) {
      into.set(neighbour);
    }
  }

  private Candidate candidate(int vertex, Suffix rest) {
    int boundary = rest.boundary.cardinality() - (rest.boundary.get(vertex) ? 1 : 0);
    for (int neighbour : neighbours[vertex]) {
      boundary += rest.members.get(neighbour) || rest.boundary.get(neighbour) ? 0 : 1;
    }
    return new Candidate(vertex, rest, boundary);
  }

  /** Of suffixes with the same members, only the cheapest is worth going on with. */
  private List<Suffix> bestOf(List<Candidate> candidates, int width) {
    candidates.sort(BEST_FIRST);
    List<Suffix> chosen = new ArrayList<>();
    Set<BitSet> taken = new HashSet<>();
    for (int i = 0; i < candidates.size() && chosen.size() < width; i++) {
      Candidate next = candidates.get(i);
      BitSet members = (BitSet) next.rest.members.clone();
      members.set(next.vertex);
      if (taken.add(members)) {
        BitSet boundary = (BitSet) next.rest.boundary.clone();
        addNeighbours(next.vertex, boundary);
        boundary.andNot(members);
        double cost = next.rest.cost + Math.scalb(1.0, next.boundary);
        chosen.add(new Suffix(next.vertex, next.rest, members, boundary, cost));
      }
    }
    return chosen;
  }
}
