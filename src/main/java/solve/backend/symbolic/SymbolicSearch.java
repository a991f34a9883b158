package solve.backend.symbolic;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.backend.Result;
import solve.backend.Search;
import solve.backend.Task;
import solve.backend.symbolic.bdd.Bdd;
import solve.backend.symbolic.bdd.DeepStack;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.search.Budget;
import solve.space.BoatLimits;
import solve.space.rules.LoweredRules;
import solve.space.symmetry.Folding;
import solve.space.symmetry.SymmetryClass;
import solve.space.symmetry.SymmetryFinder;

/**
 * Searches with sets of states in place of states. It suits puzzles whose difficulty is the rules
 * or the number of loads, since its cost follows how regular the sets are, and not how large.
 *
 * <p>{@link VariableOrder} and {@link Encoding} turn states into bits, {@link SymbolicSpace} turns
 * the puzzle into diagrams over them, and {@link BidirectionalSearch} grows {@link Layers} from
 * both ends. Each stage is kept once it is done, so that a new turn goes on from there.
 */
public final class SymbolicSearch implements Search {
  /** The work of preparing for each traveller and each rule. */
  private static final int WORK_TO_PREPARE = 200;

  // Past these it is surely no good, and takes a puzzle only when forced.
  private static final int MOST_PLACES = 6;
  private static final int MOST_CLASSES = 5000;
  private static final int MOST_PATTERNS = 16;

  private final Task task;
  private final Puzzle puzzle;
  private final Budget budget;
  private final Allowance allowance;
  private boolean paid;
  private @Nullable Prepared prepared;
  private @Nullable SymbolicSpace space;
  private @Nullable BidirectionalSearch search;

  /** What is worked out before any diagram. */
  private record Prepared(LoweredRules rules, Cast cast, VariableOrder order) {}

  public SymbolicSearch(Task task, Budget budget) {
    this.task = task;
    this.puzzle = task.puzzle();
    this.budget = budget;
    this.allowance = new Allowance(budget);
  }

  @Override
  public Result run() {
    if (prepared == null) {
      Result.Declined declined = refusal();
      if (declined != null) {
        return declined;
      }
      LoweredRules rules = LoweredRules.of(puzzle);
      List<SymmetryClass> classes = SymmetryFinder.classes(puzzle, rules, Folding.ALIKE);
      if (!task.forced() && isTooWide(classes)) {
        return new Result.Declined("its states would take too many bits");
      }
      Cast cast = new Cast(puzzle.cast().size(), classes);
      prepared = new Prepared(rules, cast, new VariableOrder(cast, rules.constraints(), budget));
    }
    Cast cast = prepared.cast;
    if (space == null) {
      Encoding encoding = new Encoding(prepared.order.blocks(), new BoatLimits(puzzle));
      space =
          new SymbolicSpace(
              puzzle, prepared.rules.constraints(), cast, encoding, new Bdd(allowance));
    }
    SymbolicSpace diagrams = space;
    try {
      return DeepStack.call(diagrams.encoding().variables(), () -> search(cast, diagrams));
    } catch (NotLinear e) {
      return new Result.Declined("it takes only rules that compare sums of tallies");
    } catch (ArithmeticException e) {
      return new Result.Declined("it needs sums of at most 18 digits");
    }
  }

  @Override
  public BigInteger states() {
    return search == null ? BigInteger.ZERO : search.states();
  }

  private Result search(Cast cast, SymbolicSpace diagrams) {
    if (search == null) {
      search = new BidirectionalSearch(diagrams, allowance);
    }
    Layers.State middle = search.run();
    Answers answers = new Answers(cast.classes(), diagrams, search, allowance);
    if (middle == null) {
      return new Result.Exhausted(answers);
    }
    return new Result.Solved(search.depth(), asker -> answers.planThrough(middle, asker), null);
  }

  private Result.@Nullable Declined refusal() {
    if (task.want() == Task.Want.EVERY_PLAN) {
      return new Result.Declined("it finds one plan, and neither counts nor lists them");
    }
    if (puzzle.scoring().objective() != Objective.CROSSINGS) {
      return new Result.Declined("it minimizes only crossings");
    }
    if (!task.forced() && puzzle.river().size() > MOST_PLACES) {
      return new Result.Declined("there are too many routes");
    }
    // It pays first, so that on a huge cast a short turn ends here.
    if (!paid) {
      paid = true;
      budget.work((long) WORK_TO_PREPARE * (puzzle.cast().size() + puzzle.rules().size()));
    }
    return task.needsExplicitSearch();
  }

  private static boolean isTooWide(List<SymmetryClass> classes) {
    return classes.size() > MOST_CLASSES
        || classes.stream().anyMatch(alike -> alike.patterns() > MOST_PATTERNS);
  }
}
