package solve.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import solve.budget.Budget;
import solve.space.Moves;
import solve.space.RiverSpace;

/**
 * Finds the fewest crossings. A state is a bitmask of who is where, and it is known by the number
 * that it gets when it is first visited. States leave the frontier in order of their distance from
 * the start, so the first goal that is found is a nearest one. If the frontier runs empty, every
 * reachable state has been visited, which proves that there is no solution.
 */
public final class BreadthFirstSearch {
  private BreadthFirstSearch() {}

  public static VisitedStates run(RiverSpace space, Extent extent, Budget budget) {
    StateTable visited = new StateTable(space);
    SearchTree tree = new SearchTree();
    Queue<Integer> frontier = new ArrayDeque<>();
    List<Integer> goals = new ArrayList<>();
    VisitedStates result = new VisitedStates(space, visited, tree, goals);

    int start = visited.add(space.start());
    tree.link(start, SearchTree.NO_PARENT, 0);
    frontier.add(start);
    if (extent != Extent.EVERYTHING && space.isGoal(space.start())) {
      goals.add(start);
    }
    budget.reached(1, 0);

    Moves crossings = space.successors(budget);
    long[] buffer = new long[space.width()];
    while (!frontier.isEmpty()) {
      int current = frontier.remove();
      if (!goals.isEmpty() && tree.depth(current) == tree.depth(goals.get(0))) {
        break;
      }
      if (space.isReversible()) {
        // No crossing from here leads to an earlier state than the parent, or that one would have
        // been the parent.
        visited.ignoreBefore(tree.parent(current));
      }
      crossings.of(visited.get(current, buffer));
      while (crossings.next()) {
        long[] state = crossings.neighbour();
        int next = visited.size();
        if (visited.add(state) != next) {
          continue; // It was visited before, in as few crossings or fewer.
        }
        tree.link(next, current, 0);
        frontier.add(next);
        budget.reached(visited.size(), tree.depth(next));
        if (extent != Extent.EVERYTHING && space.isGoal(state)) {
          goals.add(next);
          if (extent == Extent.FIRST_GOAL) {
            return result;
          }
        }
      }
    }
    return result;
  }
}
