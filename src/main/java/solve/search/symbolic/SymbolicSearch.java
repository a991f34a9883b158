package solve.search.symbolic;

import java.util.List;
import java.util.function.Supplier;
import solve.budget.Budget;
import solve.budget.Tuning;
import solve.puzzle.Objective;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Task;
import solve.search.symbolic.bdd.Bdd;
import solve.search.symbolic.bdd.DeepStack;
import solve.space.Constraint;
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
public final class SymbolicSearch implements Result.Reachable {
  /** The work of preparing for each traveller and each rule. */
  private static final int SET_UP_WORK = 200;

  private final List<SymmetryClass> classes;
  private final SymbolicSpace space;
  private final WorkMeter meter;
  private final BidirectionalSearch search;

  private SymbolicSearch(
      List<SymmetryClass> classes, SymbolicSpace space, WorkMeter meter, Tuning tuning) {
    this.classes = classes;
    this.space = space;
    this.meter = meter;
    this.search = new BidirectionalSearch(space, meter, tuning);
  }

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
    List<Constraint> rules = task.space().rules().constraints();
    Cast cast = new Cast(puzzle.cast(), task.space().classes());
    Encoding encoding =
        new Encoding(new VariableOrder(cast, rules, budget).blocks(), task.space().limits());
    WorkMeter meter = new WorkMeter(budget);
    SpaceBuilder builder =
        new SpaceBuilder(
            task.space(), cast, encoding, new Bdd(meter, budget.tuning()), budget.tuning());
    try {
      return DeepStack.call(
          encoding.variables(),
          () ->
              new SymbolicSearch(cast.classes(), builder.build(), meter, budget.tuning()).search());
    } catch (RuleCompiler.NotLinear e) {
      return new Result.Declined("it takes only rules that compare sums");
    } catch (ArithmeticException e) {
      return new Result.Declined("it needs sums of at most 18 digits");
    }
  }

  private Result search() {
    Meeting meeting = search.run();
    if (meeting == null) {
      return new Result.Exhausted(this);
    }
    return new Result.Solved(
        meeting.crossings(), budget -> unfold(within(budget, () -> meeting.path(space))), null);
  }

  @Override
  public Result.StateCount size(Budget budget) {
    return new Result.StateCount(
        within(budget, () -> space.count(search.everythingReachable().last())),
        classes.stream().anyMatch(SymmetryClass::isFolded));
  }

  @Override
  public Plan furthest(Budget budget) {
    return unfold(
        within(
            budget,
            () -> {
              Layers layers = search.everythingReachable();
              return layers.pathInto(withFewestMisplaced(layers.last()));
            }));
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
