package solve.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import solve.answer.Solver;
import solve.answer.StateGraph;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.puzzle.Puzzle;

/**
 * A hash of a puzzle's graph of states, by colour refinement. A state's first colour is its
 * distance from the start and whether it is a goal. Each round adds the colours of its neighbours
 * and the sizes of the loads that lead there. It uses sums, so order does not matter.
 *
 * <p>Two puzzles that differ only in names, in order or in how their rules and weights are written
 * therefore have the same fingerprint. If two others should share one, a good puzzle is skipped,
 * and nothing worse.
 *
 * <p>Users keep fingerprints in their sets, so this arithmetic must never change.
 */
public final class Fingerprint {
  private static final int ROUNDS = 2;

  /** No generated puzzle has this many states. */
  private static final long MAX_STATES = 100_000;

  /** Returns nothing for a puzzle that is too large to equal a generated one. */
  public static OptionalLong of(Puzzle puzzle) {
    Budget budget = new Budget(MAX_STATES, Budget.UNLIMITED, (depth, states) -> {});
    return Limit.guard(
        () -> OptionalLong.of(of(new Solver(budget).graph(puzzle))), limit -> OptionalLong.empty());
  }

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
