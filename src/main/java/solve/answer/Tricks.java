package solve.answer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.answer.Junction.Fate;
import solve.answer.Junction.Option;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Referee;
import solve.referee.Trace;
import solve.search.SearchTree;
import solve.search.ShortestPaths;
import solve.search.StateTable;
import solve.search.VisitedStates;
import solve.search.VisitedStates.Step;
import solve.space.FoldedCrossing;
import solve.space.Moves;
import solve.space.PlanUnfolder;
import solve.space.RiverSpace;

/**
 * A shortest solution with the fewest tricks. A crossing is a trick if it carries someone away from
 * their goal who is not needed to row, or if it passes over a more tempting one. That is a legal
 * crossing which leads further from the start, and brings the travellers nearer to their goals, or
 * as near for less time or cost.
 */
public final class Tricks {
  /**
   * Why a crossing is a trick, and what else could have been tried.
   *
   * @param carriedAway who goes away from their goal without being needed to row
   * @param tempting the most tempting crossing, if nobody is carried away
   * @param others every load but the one that the solution takes
   */
  public record Reasons(Party carriedAway, @Nullable Crossing tempting, Junction others) {}

  /** How tempting a crossing is. */
  private record Appeal(FoldedCrossing crossing, long gain, long cost) {
    boolean exceeds(Appeal other) {
      return gain > other.gain || (gain == other.gain && cost < other.cost);
    }
  }

  /** A shortest way from a state to a goal, as a linked list of steps that ends in null. */
  private record Way(Step first, boolean isTrick, int tricks, @Nullable Way rest) {}

  private final VisitedStates visited;
  private final RiverSpace space;
  private final Puzzle puzzle;
  private final Progress progress;
  private final List<Step> path = new ArrayList<>();
  private final List<Integer> steps = new ArrayList<>();
  private final Trace solution;

  /** Takes the states up to all the nearest goals, of which there is at least one. */
  Tricks(VisitedStates visited, Budget budget) {
    this.visited = visited;
    this.space = visited.space();
    this.puzzle = space.puzzle();
    this.progress = new Progress(puzzle);
    for (Way way = plainestWay(budget); way != null; way = way.rest()) {
      path.add(way.first());
      if (way.isTrick()) {
        steps.add(path.size());
      }
    }
    this.solution = new Referee(puzzle).follow(named(path));
  }

  public Trace solution() {
    return solution;
  }

  /** The numbers of the crossings that are tricks, from 1. */
  public List<Integer> steps() {
    return steps;
  }

  private Plan named(List<Step> folded) {
    return new PlanUnfolder(space.classes(), folded.stream().map(Step::crossing).toList()).plan();
  }

  /** Follows all shortest paths back a layer at a time, keeping the plainest from each state. */
  private @Nullable Way plainestWay(Budget budget) {
    ShortestPaths paths = new ShortestPaths(visited);
    SearchTree tree = visited.tree();
    Moves moves = space.successors(budget);
    Map<Integer, @Nullable Way> layer = new LinkedHashMap<>();
    visited.goals().forEach(goal -> layer.put(goal, null));
    for (int left = paths.length(); left > 0; left--) {
      Map<Integer, Way> earlier = new LinkedHashMap<>();
      Map<Integer, Appeal> mostTempting = new HashMap<>();
      for (int to : layer.keySet()) {
        Way rest = layer.get(to);
        for (Step step : paths.stepsInto(to, moves)) {
          Appeal own = appeal(step.crossing(), tree.cost(to) - tree.cost(step.from()), budget);
          boolean isTrick =
              progress.carriedAway(step.crossing().example()).size() > 0
                  || mostTempting
                      .computeIfAbsent(step.from(), from -> mostTempting(from, moves, budget))
                      .exceeds(own);
          int tricks = (isTrick ? 1 : 0) + (rest == null ? 0 : rest.tricks());
          Way way = new Way(step, isTrick, tricks, rest);
          earlier.merge(step.from(), way, (known, other) -> tricks < known.tricks ? other : known);
        }
      }
      layer.clear();
      layer.putAll(earlier);
    }
    return layer.get(0);
  }

  /** A state on a shortest path has at least one crossing that leads further: the path's own. */
  private Appeal mostTempting(int state, Moves moves, Budget budget) {
    long timeLeft = space.limits().deadline() - visited.tree().cost(state);
    Appeal most = null;
    moves.of(visited.states().get(state));
    while (moves.next()) {
      if (moves.cost() <= timeLeft && isFurther(moves.neighbour(), state)) {
        Appeal appeal = appeal(moves.move(), moves.cost(), budget);
        most = most == null || appeal.exceeds(most) ? appeal : most;
      }
    }
    return requireNonNull(most);
  }

  private Appeal appeal(FoldedCrossing crossing, long cost, Budget budget) {
    budget.work(20 + 10L * crossing.parts().size());
    return new Appeal(crossing, progress.gain(crossing.example()), cost);
  }

  /** A state that was not visited is further from the start than the goals are. */
  private boolean isFurther(long[] state, int than) {
    int number = visited.states().find(state);
    return number < 0 || visited.tree().compare(number, than) > 0;
  }

  /** Explains the trick at one of the {@link #steps}. */
  Reasons reasons(int step, Budget budget) {
    int state = path.get(step - 1).from();
    Crossing taken = solution.crossing(step);
    Party carriedAway = progress.carriedAway(taken);
    Crossing tempting = null;
    if (carriedAway.size() == 0) {
      List<Step> tempted = new ArrayList<>(path.subList(0, step - 1));
      tempted.add(
          new Step(state, mostTempting(state, space.successors(budget), budget).crossing()));
      tempting = named(tempted).crossings().get(step - 1);
    }
    Junction all =
        Junction.after(
            solution.plan().crossings().subList(0, step - 1),
            space,
            tempting == null ? List.of(taken.load()) : List.of(tempting.load(), taken.load()),
            (crossing, referee) -> judge(state, crossing, referee, budget),
            budget);
    return new Reasons(carriedAway, tempting, all.without(taken));
  }

  /** What comes of the legal crossing from a state that the referee has just made. */
  private Option judge(int state, Crossing crossing, Referee referee, Budget budget) {
    long[] target = space.layout().state(referee.position());
    if (!isFurther(target, state)) {
      return new Option(crossing, Fate.GOES_BACK);
    }
    if (!reachesGoal(target, visited.states().get(state), budget)) {
      return new Option(crossing, Fate.DEAD_END);
    }
    Objective objective = puzzle.scoring().objective();
    Outcome onward = new Solver(budget).finish(puzzle, referee, objective).orGiveUp();
    if (!(onward instanceof Outcome.Solved rest)) {
      return new Option(crossing, Fate.DEAD_END); // Every way on misses the deadline.
    }
    Score total = referee.score().plus(rest.score());
    return objective.compare(total, solution.score()) > 0
        ? new Option(crossing, Fate.LONGER, null, total)
        : new Option(crossing, Fate.AS_SHORT);
  }

  /** Searches depth-first for any goal, and never enters the avoided state. */
  private boolean reachesGoal(long[] start, long[] avoided, Budget budget) {
    StateTable seen = new StateTable(space, budget.tuning());
    seen.add(avoided);
    Deque<Integer> stack = new ArrayDeque<>(List.of(seen.add(start)));
    Moves moves = space.successors(budget);
    while (!stack.isEmpty()) {
      long[] state = seen.get(stack.pop());
      if (space.isGoal(state)) {
        return true;
      }
      moves.of(state);
      while (moves.next()) {
        int next = seen.size();
        if (seen.add(moves.neighbour()) == next) {
          stack.push(next);
          budget.reached(seen.size(), 0);
        }
      }
    }
    return false;
  }
}
