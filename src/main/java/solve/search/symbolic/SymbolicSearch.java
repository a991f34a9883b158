package solve.search.symbolic;

import java.util.List;
import java.util.function.Function;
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

/**
 * Searches with sets of states in place of single states. Its cost depends on how regular the sets
 * are and not on their size, so it suits puzzles with many rules or very many possible loads.
 *
 * <p>{@link VariableOrder} and {@link Encoding} turn states into bits, {@link SpaceBuilder} turns
 * the puzzle into diagrams over those bits, and {@link BidirectionalSearch} grows {@link Layers}
 * from both ends.
 */
public final class SymbolicSearch {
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
          builder.encoding.variables(), () -> search(task, builder, meter, budget));
    } catch (RuleCompiler.NotLinear e) {
      return new Result.Declined("it takes only rules that compare sums");
    } catch (ArithmeticException e) {
      return new Result.Declined("it needs sums of at most 18 digits");
    }
  }

  private static Result search(Task task, SpaceBuilder builder, WorkMeter meter, Budget budget) {
    SymbolicSpace space = builder.build();
    Meeting meeting = new BidirectionalSearch(space, meter, budget.tuning()).run();
    if (meeting == null) {
      return new Result.Exhausted(null);
    }
    Function<Budget, Plan> plan =
        later -> {
          meter.chargeTo(later);
          List<FoldedCrossing> path =
              DeepStack.call(space.encoding().variables(), () -> meeting.path(space));
          return new PlanUnfolder(task.space().classes(), path).plan();
        };
    return new Result.Solved(meeting.crossings(), plan, null);
  }
}
