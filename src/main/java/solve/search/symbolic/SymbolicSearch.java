package solve.search.symbolic;

import java.util.List;
import java.util.function.Supplier;
import solve.budget.Budget;
import solve.puzzle.Objective;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Task;
import solve.search.symbolic.bdd.DeepStack;
import solve.search.symbolic.bdd.WorkMeter;
import solve.space.FoldedCrossing;
import solve.space.PlanUnfolder;
import solve.space.SymmetryClass;

/**
 * Searches with sets of states in place of single states. Its cost depends on how regular the sets
 * are and not on their size, so it suits puzzles with many rules or very many possible loads.
 *
 * <p>{@link VariableOrder} and {@link Encoding} turn states into bits, {@link SpaceBuilder} turns
 * the puzzle into diagrams over those bits, and {@link BidirectionalSearch} grows {@link Layers}
 * from both ends.
 */
public record SymbolicSearch(
    List<SymmetryClass> classes, SymbolicSpace space, WorkMeter meter, BidirectionalSearch search)
    implements Result.Reachable {
  /** The work of preparing for each traveller and each rule. */
  private static final int SET_UP_WORK = 200;

  public static Result run(Task task, Budget budget) {
    Puzzle puzzle = task.puzzle();
    if (task.want() == Task.Want.EVERY_PLAN) {
      return new Result.Declined("it finds one plan, and neither counts nor lists them");
    }
    if (puzzle.scoring().objective() != Objective.CROSSINGS) {
      return new Result.Declined("it minimizes only crossings");
    }
    Result.Declined refusal = task.unlessReversible();
    if (refusal != null) {
      return refusal;
    }
    if (!task.space().goal().isOnlyPlaces()) {
      return new Result.Declined("it takes no 'until'");
    }
    budget.work((long) SET_UP_WORK * (puzzle.cast().size() + puzzle.rules().size()));
    WorkMeter meter = new WorkMeter(budget);
    SpaceBuilder builder = new SpaceBuilder(task.space(), meter, budget);
    try {
      return DeepStack.call(
          builder.encoding.variables(),
          () -> {
            SymbolicSpace space = builder.build();
            BidirectionalSearch search = new BidirectionalSearch(space, meter, budget.tuning());
            return new SymbolicSearch(task.space().classes(), space, meter, search).result();
          });
    } catch (RuleCompiler.NotLinear e) {
      return new Result.Declined("it takes only rules that compare sums");
    } catch (ArithmeticException e) {
      return new Result.Declined("it needs sums of at most 18 digits");
    }
  }

  private Result result() {
    Meeting meeting = search.run();
    if (meeting == null) {
      return new Result.Exhausted(this);
    }
    return new Result.Solved(
        meeting.crossings(), budget -> unfold(within(budget, () -> meeting.path(space))), null);
  }

  @Override
  public Result.StateCount size(Budget budget) {
    int variables = space.encoding().stateVariables.cardinality();
    return new Result.StateCount(
        within(budget, () -> search.everythingReachable().last().count(variables)),
        classes.stream().anyMatch(SymmetryClass::isFolded));
  }

  @Override
  public Plan furthest(Budget budget) {
    Layers layers = within(budget, search::everythingReachable);
    return unfold(within(budget, () -> layers.pathInto(withFewestMisplaced(layers.last()))));
  }

  /** Finds the least number that any of the states has, by binary search. */
  private StateSet withFewestMisplaced(StateSet states) {
    StateSet best = states;
    long tooFew = -1;
    long enough = classes.stream().mapToLong(group -> (long) group.size() * group.roles()).sum();
    while (enough - tooFew > 1) {
      long middle = (tooFew + enough) / 2;
      StateSet some = states.where(space.misplaced().atMost(LinearSum.of(middle)));
      if (some.any() == null) {
        tooFew = middle;
      } else {
        enough = middle;
        best = some;
      }
    }
    return best;
  }

  private <T> T within(Budget budget, Supplier<T> work) {
    meter.chargeTo(budget);
    return DeepStack.call(space.encoding().variables(), work);
  }

  private Plan unfold(List<FoldedCrossing> path) {
    return new PlanUnfolder(classes, path).plan();
  }
}
