package solve.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.space.FoldedCrossing;
import solve.space.Moves;
import solve.space.PlanUnfolder;
import solve.space.RiverSpace;

/**
 * All the shortest paths from the start to a goal, after a search to {@link Extent#NEAREST_GOALS}.
 * It first marks the states that lie on such a path, so that walking forward through marked states
 * never meets a dead end.
 */
public final class ShortestPaths implements Result.AllPlans {
  /** A crossing on a shortest path, and the number of the state that it leads to. */
  public record Step(FoldedCrossing crossing, int to) {}

  private final VisitedStates visited;
  private final RiverSpace space;
  private final StateTable states;
  private final SearchTree tree;
  private final BitSet marked = new BitSet();

  public ShortestPaths(VisitedStates visited) {
    this.visited = visited;
    this.space = visited.space();
    this.states = visited.states();
    this.tree = visited.tree();
  }

  /** The number of crossings in each path. */
  public int length() {
    return tree.depth(visited.goals().get(0));
  }

  /** The crossings that continue a shortest path from a state on one, other than its goal. */
  public List<Step> stepsFrom(int from, Moves crossings) {
    // The start is marked last.
    if (!marked.get(0)) {
      mark(crossings);
    }
    List<Step> steps = new ArrayList<>();
    crossings.of(states.get(from));
    while (crossings.next()) {
      int to = states.find(crossings.neighbour());
      if (to >= 0 && marked.get(to) && visited.isBestStep(from, crossings.cost(), to)) {
        steps.add(new Step(crossings.move(), to));
      }
    }
    return steps;
  }

  /** Marks the goals, and then each state from which a best step leads to a marked one. */
  private void mark(Moves crossings) {
    visited.goals().forEach(marked::set);
    long[] byDepth = new long[states.size()];
    Arrays.setAll(byDepth, state -> ((long) tree.depth(state) << Integer.SIZE) | state);
    Arrays.sort(byDepth);
    for (int i = byDepth.length - 1; i >= 0; i--) {
      int state = (int) byDepth[i];
      if (space.isReversible()) {
        markPredecessors(state, crossings);
      } else if (tree.compare(state, visited.goals().get(0)) < 0) {
        marked.set(state, leadsToMarked(state, crossings));
      }
    }
  }

  /** Where every crossing can be undone, only the marked states need to be expanded. */
  private void markPredecessors(int state, Moves crossings) {
    if (!marked.get(state)) {
      return;
    }
    crossings.of(states.get(state));
    while (crossings.next()) {
      int earlier = states.find(crossings.neighbour());
      if (earlier >= 0 && visited.isBestStep(earlier, crossings.cost(), state)) {
        marked.set(earlier);
      }
    }
  }

  private boolean leadsToMarked(int state, Moves crossings) {
    crossings.of(states.get(state));
    while (crossings.next()) {
      int later = states.find(crossings.neighbour());
      if (later >= 0 && marked.get(later) && visited.isBestStep(state, crossings.cost(), later)) {
        return true;
      }
    }
    return false;
  }

  /** Counts a layer at a time, keeping the number of plans that reach each state of the layer. */
  @Override
  public BigInteger count(Budget budget) {
    Moves crossings = space.successors(budget);
    Map<Integer, BigInteger> layer = Map.of(0, BigInteger.ONE);
    for (int depth = 0; depth < length(); depth++) {
      Map<Integer, BigInteger> next = new HashMap<>();
      for (Map.Entry<Integer, BigInteger> plans : layer.entrySet()) {
        long[] state = states.get(plans.getKey());
        for (Step step : stepsFrom(plans.getKey(), crossings)) {
          budget.work(1 + plans.getValue().bitLength() / Long.SIZE);
          BigInteger namedCrossings = space.ways(state, step.crossing());
          next.merge(step.to(), plans.getValue().multiply(namedCrossings), BigInteger::add);
        }
      }
      layer = next;
    }
    return layer.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Walks depth-first, with a stack of its own because a path may have millions of steps. */
  @Override
  public void list(Budget budget, Predicate<Plan> action) {
    Moves crossings = space.successors(budget);
    // For each depth, the steps that are still to be taken. The first is on the current path.
    List<List<Step>> stack = new ArrayList<>();
    do {
      while (stack.size() < length()) {
        stack.add(stepsFrom(stack.isEmpty() ? 0 : top(stack).get(0).to(), crossings));
      }
      List<FoldedCrossing> path = stack.stream().map(steps -> steps.get(0).crossing()).toList();
      PlanUnfolder plans = new PlanUnfolder(space.classes(), path);
      do {
        budget.poll();
        if (!action.test(plans.plan())) {
          return;
        }
      } while (plans.advance());
      while (!stack.isEmpty() && top(stack).size() == 1) {
        stack.remove(stack.size() - 1);
      }
      if (!stack.isEmpty()) {
        top(stack).remove(0);
      }
    } while (!stack.isEmpty());
  }

  private static List<Step> top(List<List<Step>> stack) {
    return stack.get(stack.size() - 1);
  }
}
