package solve.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.search.VisitedStates.Step;
import solve.space.Moves;
import solve.space.PlanUnfolder;
import solve.space.RiverSpace;

/**
 * All the shortest paths from the start to a goal, after a search to {@link Extent#NEAREST_GOALS}.
 * They are followed backward from the goals, because that never meets a dead end.
 */
public final class ShortestPaths implements Result.AllPlans {
  private final VisitedStates visited;
  private final RiverSpace space;

  /** The last steps of the best paths to each state, where crossings cannot be undone. */
  private Map<Integer, List<Step>> lastSteps = Map.of();

  public ShortestPaths(VisitedStates visited) {
    this.visited = visited;
    this.space = visited.space();
  }

  /** The number of crossings in each path. */
  public int length() {
    return visited.tree().depth(visited.goals().get(0));
  }

  /** The goals, each with the one path of no crossings that finishes from there. */
  public Map<Integer, BigInteger> lastLayer() {
    Map<Integer, BigInteger> layer = new HashMap<>();
    visited.goals().forEach(goal -> layer.put(goal, BigInteger.ONE));
    return layer;
  }

  /** The last step of every best path to a state other than the start. */
  public List<Step> stepsInto(int state, Moves crossings) {
    if (space.isReversible()) {
      return visited.stepsBack(state, crossings, Integer.MAX_VALUE);
    }
    if (lastSteps.isEmpty()) {
      lastSteps = findLastSteps(crossings);
    }
    return lastSteps.getOrDefault(state, List.of());
  }

  /** Expands the states before the goals again, since the tree keeps only one parent of each. */
  private Map<Integer, List<Step>> findLastSteps(Moves crossings) {
    List<Integer> expanded =
        visited.upToGoal().stream().filter(state -> visited.compareToGoal(state) < 0).toList();
    Map<Integer, List<Step>> steps = new HashMap<>();
    for (int from : expanded) {
      crossings.of(visited.states().get(from));
      while (crossings.next()) {
        int to = visited.states().find(crossings.neighbour());
        if (to >= 0 && visited.isBestStep(from, crossings.cost(), to)) {
          steps
              .computeIfAbsent(to, key -> new ArrayList<>())
              .add(0, new Step(from, crossings.move()));
        }
      }
    }
    return steps;
  }

  /** Counts a layer at a time, keeping the number of ways to finish from each of its states. */
  @Override
  public BigInteger count(Budget budget) {
    Moves crossings = space.successors(budget);
    Map<Integer, BigInteger> layer = lastLayer();
    for (int depth = length(); depth > 0; depth--) {
      Map<Integer, BigInteger> earlier = new HashMap<>();
      for (Map.Entry<Integer, BigInteger> plans : layer.entrySet()) {
        for (Step step : stepsInto(plans.getKey(), crossings)) {
          budget.work(1 + plans.getValue().bitLength() / Long.SIZE);
          BigInteger named = space.ways(visited.states().get(step.from()), step.crossing());
          earlier.merge(step.from(), plans.getValue().multiply(named), BigInteger::add);
        }
      }
      layer = earlier;
    }
    return layer.getOrDefault(0, BigInteger.ZERO);
  }

  @Override
  public void list(Budget budget, Predicate<Plan> action) {
    if (length() == 0) {
      listNamed(List.of(), budget, action);
      return;
    }
    Moves crossings = space.successors(budget);
    Predicate<List<Step>> each = path -> listNamed(path, budget, action);
    for (int goal : visited.goals()) {
      if (!Result.AllPlans.forEachPath(
          stepsInto(goal, crossings), length(), step -> stepsInto(step.from(), crossings), each)) {
        return;
      }
    }
  }

  private boolean listNamed(List<Step> path, Budget budget, Predicate<Plan> action) {
    PlanUnfolder plans =
        new PlanUnfolder(space.classes(), path.stream().map(Step::crossing).toList());
    do {
      budget.poll();
      if (!action.test(plans.plan())) {
        return false;
      }
    } while (plans.advance());
    return true;
  }
}
