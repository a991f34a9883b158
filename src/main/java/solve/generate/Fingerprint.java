package solve.generate;

import java.util.ArrayList;
import java.util.List;
import solve.answer.StateGraph;

/**
 * A hash of a state graph that knows no names, by colour refinement. A state's first colour is its
 * distance from the start and whether it is a goal. Each round mixes in the colours of its
 * neighbours with the sizes of the loads, as a sum, in which order does not count.
 *
 * <p>Two puzzles that are the same but for names therefore have the same fingerprint, however their
 * casts, rules or weights are written. If two others should share one, a good puzzle is lost, and
 * nothing worse.
 */
final class Fingerprint {
  private static final int ROUNDS = 2;

  private Fingerprint() {}

  static long of(StateGraph graph) {
    List<List<StateGraph.Edge>> edges = new ArrayList<>();
    long[] colours = new long[graph.size()];
    for (int state = 0; state < colours.length; state++) {
      edges.add(graph.edgesFrom(state));
      colours[state] = mix(2L * graph.depth(state) + (graph.isGoal(state) ? 1 : 0));
    }
    for (int round = 0; round < ROUNDS; round++) {
      long[] next = colours.clone();
      for (int state = 0; state < colours.length; state++) {
        for (StateGraph.Edge edge : edges.get(state)) {
          next[state] += mix(colours[edge.to()] + edge.load().heads());
        }
      }
      colours = next;
    }
    long sum = 0;
    for (long colour : colours) {
      sum += mix(colour);
    }
    return sum;
  }

  /** Spreads each bit of a number over all of them. */
  static long mix(long value) {
    long mixed = (value + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
