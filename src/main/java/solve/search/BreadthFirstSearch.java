package solve.search;

import java.util.ArrayList;
import java.util.List;
import solve.budget.Budget;
import solve.space.Moves;
import solve.space.RiverSpace;

/**
 * Finds the fewest crossings. A state is a bitmask of who is where, and it is known by the number
 * that it gets when it is first visited. States leave the frontier in order of their distance from
 * the start, so the first goal that is found is a nearest one. If the frontier runs empty, every
 * reachable state has been visited, which proves that there is no solution.
 *
 * <p>Take the farmer F, who rows, with the wolf W, the goat G and the cabbage C. Writing only who
 * is across, the layers are: nobody; FG; G; FGW and FGC; W and C; FWC; WC; everyone. So it takes
 * seven crossings.
 */
public final class BreadthFirstSearch {
  public static VisitedStates run(RiverSpace space, Extent extent, Budget budget) {
    StateTable visited = new StateTable(space, budget.tuning());
    SearchTree parents = new SearchTree();
    List<Integer> goals = new ArrayList<>();
    VisitedStates result = new VisitedStates(space, visited, parents, goals);

    int start = visited.add(space.start());
    parents.link(start, SearchTree.NO_PARENT, 0);
    if (extent != Extent.EVERYTHING && space.isGoal(space.start())) {
      goals.add(start);
    }
    budget.reached(1, 0);

    Moves crossings = space.successors(budget);
    long[] buffer = new long[space.width()];
    // The frontier is the queue of states that have been visited but not expanded. States are
    // numbered in the order of their visits, so it is simply all states from this number on.
    int frontier = start;
    while (frontier < visited.size()) {
      int current = frontier++;
      if (!goals.isEmpty() && parents.depth(current) == parents.depth(goals.get(0))) {
        break;
      }
      if (space.isReversible()) {
        // No crossing from here leads to an earlier state than the parent, or that one would have
        // been the parent.
        visited.ignoreBefore(parents.parent(current));
      }
      budget.proved(0, parents.depth(current) + 1);
      crossings.of(visited.get(current, buffer));
      while (crossings.next()) {
        long[] state = crossings.neighbour();
        int next = visited.size();
        if (visited.add(state) != next) {
          continue; // It was visited before, in as few crossings or fewer.
        }
        parents.link(next, current, 0);
        budget.reached(visited.size(), parents.depth(next));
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
