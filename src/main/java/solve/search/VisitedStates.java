package solve.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.space.FoldedCrossing;
import solve.space.Moves;
import solve.space.PlanUnfolder;
import solve.space.RiverSpace;
import solve.space.StateLayout;
import solve.space.SymmetryClass;

/** What the explicit search found. State 0 is the start. With no goals, it has every state. */
public record VisitedStates(
    RiverSpace space, StateTable states, SearchTree tree, List<Integer> goals) {
  // Past these sizes, the number of states with names is too large to mean anything to a reader.
  private static final int MAX_TRAVELLERS_TO_UNFOLD = 40;
  private static final int MAX_STATES_TO_UNFOLD = 100_000;

  /** A crossing on a best path, and the number of the state that it leaves. */
  public record Step(int from, FoldedCrossing crossing) {}

  Result result() {
    if (goals.isEmpty()) {
      return new Result.Exhausted(this);
    }
    int goal = goals.get(0);
    return new Result.Solved(
        tree.depth(goal), budget -> planTo(goal, budget), new ShortestPaths(this));
  }

  private Plan planTo(int end, Budget budget) {
    return new PlanUnfolder(space.classes(), pathTo(end, budget)).plan();
  }

  /**
   * The crossings to a state, found by walking back. Where several best paths meet, it takes the
   * step that a listing takes first, if that is cheap to find, and else the parent link.
   */
  public List<FoldedCrossing> pathTo(int end, Budget budget) {
    Moves crossings = space.successors(budget);
    List<FoldedCrossing> path = new ArrayList<>();
    int state = end;
    while (state != 0) {
      Step step =
          space.isReversible()
              ? stepsBack(state, crossings, 1).get(0)
              : stepFromParent(state, crossings);
      path.add(step.crossing());
      state = step.from();
    }
    Collections.reverse(path);
    return path;
  }

  /** Up to {@code limit} last steps of the best paths to a state, by undoing its crossings. */
  List<Step> stepsBack(int state, Moves crossings, int limit) {
    List<Step> steps = new ArrayList<>();
    crossings.of(states.get(state));
    while (steps.size() < limit && crossings.next()) {
      int earlier = states.find(crossings.neighbour());
      if (earlier >= 0 && isBestStep(earlier, crossings.cost(), state)) {
        steps.add(new Step(earlier, crossings.move().reversed()));
      }
    }
    return steps;
  }

  /** The tree stores no crossings, since finding those of one path again costs less. */
  private Step stepFromParent(int child, Moves crossings) {
    int parent = tree.parent(child);
    crossings.of(states.get(parent));
    while (crossings.next()) {
      if (states.holds(child, crossings.neighbour(), 0)
          && isBestStep(parent, crossings.cost(), child)) {
        return new Step(parent, crossings.move());
      }
    }
    throw new IllegalStateException("no crossing leads from a parent to its child");
  }

  /** Below 0 if a state is nearer to the start than the goals are, or if there is no goal. */
  public int compareToGoal(int state) {
    return goals.isEmpty() ? -1 : tree.compare(state, goals.get(0));
  }

  /** The states that are no further from the start than the goals, the nearest first. */
  public List<Integer> upToGoal() {
    return IntStream.range(0, states.size())
        .filter(state -> compareToGoal(state) <= 0)
        .boxed()
        .sorted(tree::compare)
        .toList();
  }

  /** Whether a crossing of this cost between two states ends a best path to the second. */
  boolean isBestStep(int from, long cost, int to) {
    return tree.depth(from) + 1 == tree.depth(to) && tree.cost(from) + cost == tree.cost(to);
  }

  /** How many states of named travellers these stand for, or null if that is not known. */
  public @Nullable BigInteger named() {
    if (space.classes().stream().noneMatch(SymmetryClass::isFolded)) {
      return BigInteger.valueOf(states.size());
    }
    // All the named states behind a folded one can be reached only if the families start together.
    if (!space.classes().stream().allMatch(SymmetryClass::startsInOnePattern)
        || space.puzzle().cast().size() > MAX_TRAVELLERS_TO_UNFOLD
        || states.size() > MAX_STATES_TO_UNFOLD) {
      return null;
    }
    BigInteger named = BigInteger.ZERO;
    for (int number = 0; number < states.size(); number++) {
      named = named.add(space.layout().namedStates(states.get(number)));
    }
    return named;
  }

  /** A shortest plan to a state with the fewest travellers away from their goal. */
  public Plan furthest(Budget budget) {
    StateLayout layout = space.layout();
    int furthest = 0;
    long fewestMisplaced = Long.MAX_VALUE;
    for (int number = 0; number < states.size(); number++) {
      budget.work(1);
      long misplaced = layout.misplaced(states.get(number));
      if (misplaced < fewestMisplaced) {
        fewestMisplaced = misplaced;
        furthest = number;
      }
    }
    return planTo(furthest, budget);
  }
}
