package solve.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Referee;
import solve.search.BreadthFirst;
import solve.search.Budget;
import solve.search.Extent;
import solve.search.Labels;
import solve.search.Moves;
import solve.space.Census;
import solve.space.Folding;
import solve.space.RiverSpace;
import solve.space.Trip;

/**
 * Every state that can be reached, with named travellers told apart. States are numbered from 0,
 * the start, in order of their distance. Edges are worked out when asked for, not kept.
 */
public final class StateGraph {
  /** A legal crossing, and whether the marked shortest solution takes it. */
  public record Edge(int from, int to, Party load, boolean onPath) {}

  private final Puzzle puzzle;
  private final RiverSpace space;
  private final Census census;
  private final @Nullable Labels labels;
  private final Moves<Trip> moves;

  /** For each state on the marked path, the next one, or -1 at its end. */
  private final Map<Integer, Integer> path = new HashMap<>();

  /** Explores the puzzle. Nothing can be reached from an unsafe start. */
  public StateGraph(Puzzle puzzle, Budget budget) {
    this.puzzle = puzzle;
    this.space = new RiverSpace(puzzle, Folding.NONE);
    this.census = space.census();
    this.moves = space.moves(budget);
    this.labels =
        new Referee(puzzle).danger() == null
            ? BreadthFirst.search(space, Extent.EVERYTHING, budget)
            : null;
  }

  /** Marks a solution's states and crossings. */
  public void mark(Plan plan) {
    Position position = puzzle.start();
    for (Crossing crossing : plan.crossings()) {
      Position next = position.after(crossing);
      path.put(number(census.state(position)), number(census.state(next)));
      position = next;
    }
    path.put(number(census.state(position)), -1);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public int size() {
    return labels == null ? 1 : labels.table().size();
  }

  public Position position(int number) {
    return census.position(state(number));
  }

  /** The fewest crossings that reach a state. */
  public int depth(int number) {
    return labels == null ? 0 : labels.depth(number);
  }

  public boolean isGoal(int number) {
    return labels != null && space.isGoal(state(number));
  }

  public boolean isOnPath(int number) {
    return path.containsKey(number);
  }

  public boolean isOnPath(int from, int to) {
    return path.getOrDefault(from, -1) == to;
  }

  public List<Edge> edgesFrom(int number) {
    List<Edge> edges = new ArrayList<>();
    moves.from(state(number));
    while (labels != null && moves.next()) {
      int target = number(moves.target());
      edges.add(new Edge(number, target, moves.back().load(), isOnPath(number, target)));
    }
    return edges;
  }

  private int number(long[] state) {
    return requireNonNull(labels).table().find(state);
  }

  private long[] state(int number) {
    if (labels == null) {
      return space.start();
    }
    long[] state = new long[space.width()];
    labels.table().get(number, state);
    return state;
  }
}
