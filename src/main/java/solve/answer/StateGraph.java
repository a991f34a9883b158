package solve.answer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Referee;
import solve.referee.Trace;
import solve.search.BreadthFirstSearch;
import solve.search.Extent;
import solve.search.VisitedStates;
import solve.space.Folding;
import solve.space.Moves;
import solve.space.RiverSpace;
import solve.space.StateLayout;

/**
 * Every state that can be reached, with named travellers told apart. States are numbered from 0,
 * the start, in order of their distance. Edges are worked out when asked for, not kept.
 */
public final class StateGraph {
  /** A legal crossing between two numbered states, which the marked solution may take. */
  public record Edge(int from, int to, Crossing crossing, boolean onPath) {
    public Party load() {
      return crossing.load();
    }
  }

  private final RiverSpace space;
  private final StateLayout layout;
  private final @Nullable VisitedStates visited;
  private final Moves moves;

  /** For each state on the marked path, the next one, or -1 at its end. */
  private final Map<Integer, Integer> path = new HashMap<>();

  /** Explores the puzzle. Nothing can be reached from an unsafe start. */
  StateGraph(Puzzle puzzle, Budget budget) {
    this.space = new RiverSpace(puzzle, Folding.NONE);
    this.layout = space.layout();
    this.moves = space.successors(budget);
    this.visited =
        new Referee(puzzle).danger() == null
            ? BreadthFirstSearch.run(space, Extent.EVERYTHING, budget)
            : null;
  }

  /** Marks a solution's states and crossings. */
  public void mark(Trace trace) {
    List<Integer> states = trace.positions().map(this::number).toList();
    for (int step = 0; step <= trace.size(); step++) {
      path.put(states.get(step), step < trace.size() ? states.get(step + 1) : -1);
    }
  }

  /** The number of the state at a position, or -1 if it cannot be reached. */
  public int number(Position position) {
    return visited == null ? 0 : number(layout.state(position));
  }

  /** The time and the cost of one crossing, as the referee has them. */
  public Score score(Edge edge) {
    Referee referee = new Referee(puzzle().withDeadline(null).withStart(position(edge.from())));
    return referee.follow(new Plan(List.of(edge.crossing()))).score(1);
  }

  public Puzzle puzzle() {
    return space.puzzle();
  }

  public int size() {
    return visited == null ? 1 : visited.states().size();
  }

  public Position position(int number) {
    return layout.position(state(number));
  }

  /** The fewest crossings that reach a state. */
  public int depth(int number) {
    return visited == null ? 0 : visited.tree().depth(number);
  }

  public boolean isGoal(int number) {
    return visited != null && space.isGoal(state(number));
  }

  public boolean isOnPath(int number) {
    return path.containsKey(number);
  }

  public boolean isOnPath(int from, int to) {
    return path.getOrDefault(from, -1) == to;
  }

  public List<Edge> edgesFrom(int number) {
    List<Edge> edges = new ArrayList<>();
    moves.of(state(number));
    while (visited != null && moves.next()) {
      int target = number(moves.neighbour());
      edges.add(new Edge(number, target, moves.move().example(), isOnPath(number, target)));
    }
    return edges;
  }

  private int number(long[] state) {
    return requireNonNull(visited).states().find(state);
  }

  private long[] state(int number) {
    return visited == null ? space.start() : visited.states().get(number);
  }
}
