package solve.search;

import java.util.ArrayList;
import java.util.List;
import solve.budget.Budget;
import solve.budget.Overflow;
import solve.puzzle.Objective;
import solve.space.Moves;
import solve.space.RiverSpace;

/**
 * The search that visits one state at a time, and takes every puzzle. It is breadth-first for the
 * fewest crossings, and uses Dijkstra's algorithm for the least time or cost.
 */
public final class ExplicitSearch {
  /** The work of looking a state up in the visited set and in the tree. */
  private static final int WORK_PER_OFFER = 4;

  public static Result run(Task task, Budget budget) {
    Extent extent = task.want() == Task.Want.EVERY_PLAN ? Extent.NEAREST_GOALS : Extent.FIRST_GOAL;
    return visit(task.space(), extent, budget).result();
  }

  /** Visits the states that are no further from the start than the nearest goal. */
  public static VisitedStates visit(RiverSpace space, Extent extent, Budget budget) {
    if (space.puzzle().scoring().objective() == Objective.CROSSINGS) {
      return BreadthFirstSearch.run(space, extent, budget);
    }
    return cheapestFirst(space, extent, budget);
  }

  private static VisitedStates cheapestFirst(RiverSpace space, Extent extent, Budget budget) {
    StateTable visited = new StateTable(space, budget.tuning());
    Dijkstra dijkstra = new Dijkstra();
    SearchTree tree = dijkstra.tree();
    List<Integer> goals = new ArrayList<>();
    Moves crossings = space.successors(budget);
    long deadline = space.limits().deadline();
    boolean overflowed = false;

    dijkstra.offer(visited.add(space.start()), SearchTree.NO_PARENT, 0);
    for (int current = dijkstra.next(); current != Dijkstra.DONE; current = dijkstra.next()) {
      if (!goals.isEmpty()
          && (extent == Extent.FIRST_GOAL || tree.compare(current, goals.get(0)) > 0)) {
        break;
      }
      budget.reached(visited.size(), tree.depth(current));
      budget.proved(tree.cost(current), tree.depth(current));
      long[] state = visited.get(current);
      if (space.isGoal(state)) {
        goals.add(current);
      }
      if (!goals.isEmpty()) {
        continue;
      }
      crossings.of(state);
      while (crossings.next()) {
        budget.work(WORK_PER_OFFER);
        long cost = tree.cost(current) + crossings.cost();
        if (cost < 0) {
          overflowed = true;
        } else if (cost <= deadline
            && dijkstra.offer(visited.add(crossings.neighbour()), current, cost)) {
          budget.reached(visited.size(), tree.depth(current));
        }
      }
    }
    if (overflowed && goals.isEmpty() && deadline == Long.MAX_VALUE) {
      throw new Overflow("the total time or cost");
    }
    return new VisitedStates(space, visited, tree, goals);
  }
}
