package solve.answer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import solve.budget.Budget;
import solve.puzzle.Position;
import solve.puzzle.Score;
import solve.referee.Referee;
import solve.search.SearchTree;
import solve.search.VisitedStates;
import solve.space.FoldedCrossing;
import solve.space.Moves;
import solve.space.PlanUnfolder;

/**
 * The positions that are no further from the start than the goal, or all that can be reached if
 * there is no solution. Positions that differ only by a swap are one.
 *
 * @param layers for each number of crossings, how many positions are first reached with that many
 * @param size how many positions there are
 * @param entries the positions, nearest first, or none if there are more than {@link #MAX_LISTED}
 */
public record Proof(List<Integer> layers, int size, List<Entry> entries) {
  public static final int MAX_LISTED = 60;

  /**
   * One position.
   *
   * @param score the best way to reach it
   * @param next the numbers, from 1, of the positions that one crossing leads to, each with the
   *     best score of going there from here. It is empty if this position is as far as the goal.
   * @param leadsBeyond whether some crossing also leads to a position that is not in the proof
   */
  public record Entry(
      Position position,
      Score score,
      boolean isGoal,
      SortedMap<Integer, Score> next,
      boolean leadsBeyond) {}

  static Proof of(VisitedStates visited, Budget budget) {
    SearchTree tree = visited.tree();
    List<Integer> states = visited.upToGoal();
    SortedMap<Integer, Integer> layers = new TreeMap<>();
    states.forEach(state -> layers.merge(tree.depth(state), 1, Integer::sum));
    List<Entry> entries = new ArrayList<>();
    if (states.size() <= MAX_LISTED) {
      states.forEach(state -> entries.add(entry(visited, state, states, budget)));
    }
    return new Proof(List.copyOf(layers.values()), states.size(), entries);
  }

  private static Entry entry(
      VisitedStates visited, int state, List<Integer> listed, Budget budget) {
    List<FoldedCrossing> path = visited.pathTo(state, budget);
    SortedMap<Integer, Score> next = new TreeMap<>();
    Map<Integer, Long> leastCosts = new HashMap<>();
    boolean leadsBeyond = false;
    Moves crossings = visited.space().successors(budget);
    crossings.of(visited.states().get(state));
    while (visited.compareToGoal(state) < 0 && crossings.next()) {
      int number = 1 + listed.indexOf(visited.states().find(crossings.neighbour()));
      if (number == 0) {
        leadsBeyond = true;
      } else if (crossings.cost() < leastCosts.getOrDefault(number, Long.MAX_VALUE)) {
        leastCosts.put(number, crossings.cost());
        List<FoldedCrossing> longer = new ArrayList<>(path);
        longer.add(crossings.move());
        next.put(number, replay(visited, longer, budget).score());
      }
    }
    Referee there = replay(visited, path, budget);
    return new Entry(
        there.position(), there.score(), visited.goals().contains(state), next, leadsBeyond);
  }

  /** The referee gives a folded path its names, its counters and its time or cost. */
  private static Referee replay(VisitedStates visited, List<FoldedCrossing> path, Budget budget) {
    Referee referee = new Referee(visited.space().puzzle().withDeadline(null));
    budget.work(100L * (visited.space().puzzle().cast().size() + path.size()));
    referee.follow(new PlanUnfolder(visited.space().classes(), path).plan());
    return referee;
  }
}
