package solve.answer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Referee;
import solve.search.SearchTree;
import solve.search.VisitedStates;
import solve.space.FoldedCrossing;
import solve.space.Moves;
import solve.space.PlanUnfolder;

/**
 * The states that are no further from the start than the goal, or all that can be reached if there
 * is no solution. States that differ only by a swap are one.
 *
 * @param layers for each number of crossings, how many states are first reached with that many
 * @param size how many states there are
 * @param entries the states, nearest first, or none if there are more than {@link #MAX_LISTED}
 */
public record Proof(List<Integer> layers, int size, List<Entry> entries) {
  public static final int MAX_LISTED = 60;

  /**
   * One state.
   *
   * @param score the best way to reach it
   * @param isExpanded false if it is as far from the start as the goal, so that it needs no edges
   * @param edges its legal crossings, up to swapping, that lead to a state of the proof
   * @param leadsBeyond whether some crossing also leads to a state that is not in the proof
   */
  public record Entry(
      Position position,
      Score score,
      boolean isGoal,
      boolean isExpanded,
      List<Edge> edges,
      boolean leadsBeyond) {}

  /**
   * One crossing.
   *
   * @param target the number, from 1, of the state that it leads to
   * @param reached that state, or one that differs from it by a swap
   * @param score the total after this crossing
   */
  public record Edge(Party load, int target, Position reached, Score score) {}

  public boolean needsSwap(Edge edge) {
    return !edge.reached().equals(entries.get(edge.target() - 1).position());
  }

  static Proof of(VisitedStates visited, Budget budget) {
    budget.work(20L * visited.states().size());
    SearchTree tree = visited.tree();
    List<Integer> states = new ArrayList<>(visited.upToGoal());
    SortedMap<Integer, Integer> layers = new TreeMap<>();
    states.forEach(state -> layers.merge(tree.depth(state), 1, Integer::sum));
    List<Entry> entries = new ArrayList<>();
    if (states.size() <= MAX_LISTED) {
      states.sort(Comparator.comparing(visited.goals()::contains)); // The goals come last.
      states.forEach(state -> entries.add(entry(visited, state, states, budget)));
    }
    return new Proof(List.copyOf(layers.values()), states.size(), entries);
  }

  private static Entry entry(
      VisitedStates visited, int state, List<Integer> listed, Budget budget) {
    Puzzle puzzle = visited.space().puzzle().withDeadline(null);
    List<FoldedCrossing> path = visited.pathTo(state, budget);
    List<Edge> edges = new ArrayList<>();
    boolean isExpanded = visited.compareToGoal(state) < 0;
    boolean leadsBeyond = false;
    Moves crossings = visited.space().successors(budget);
    crossings.of(visited.states().get(state));
    while (isExpanded && crossings.next()) {
      int target = 1 + listed.indexOf(visited.states().find(crossings.neighbour()));
      if (target == 0) {
        leadsBeyond = true;
        continue;
      }
      List<FoldedCrossing> longer = new ArrayList<>(path);
      longer.add(crossings.move());
      List<Crossing> plan = named(visited, longer);
      Referee after = Extras.replay(puzzle, plan, budget);
      edges.add(new Edge(plan.get(path.size()).load(), target, after.position(), after.score()));
    }
    edges.sort(Comparator.comparingInt(Edge::target));
    Referee there = Extras.replay(puzzle, named(visited, path), budget);
    boolean isGoal = visited.goals().contains(state);
    return new Entry(there.position(), there.score(), isGoal, isExpanded, edges, leadsBeyond);
  }

  private static List<Crossing> named(VisitedStates visited, List<FoldedCrossing> path) {
    return new PlanUnfolder(visited.space().classes(), path).plan().crossings();
  }
}
