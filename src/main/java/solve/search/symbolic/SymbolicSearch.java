package solve.search.symbolic;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;
import solve.search.symbolic.bdd.Bdd;
import solve.search.symbolic.bdd.DeepStack;
import solve.space.BoatLimits;
import solve.space.rules.LoweredRules;
import solve.space.symmetry.Folding;
import solve.space.symmetry.SymmetryClass;
import solve.space.symmetry.SymmetryFinder;

/**
 * Searches with sets of states in place of states. It suits puzzles whose difficulty is the rules
 * or the number of loads, since its cost follows how regular the sets are, and not how large.
 *
 * <p>{@link VariableOrder} and {@link Encoding} turn states into bits, {@link SpaceBuilder} turns
 * the puzzle into diagrams over them, and {@link BidirectionalSearch} grows {@link Layers} from
 * both ends. Each stage is kept once it is done, so that a new turn goes on from there.
 */
public final class SymbolicSearch implements Search {
  /** The work of preparing for each traveller and each rule. */
  private static final int WORK_TO_PREPARE = 200;

  /** The least that it takes to visit one state by itself. */
  private static final int WORK_PER_STATE = 50;

  // Past these it is surely no good, and takes a puzzle only when forced.
  private static final int MAX_PLACES = 6;
  private static final int MAX_CLASSES = 5000;
  private static final int MAX_PATTERNS = 16;

  // Past the first layers, which are small in any puzzle, it gives up on a layer that has taken
  // this much work, and more units than there are states so far.
  private static final int TELLING_DEPTH = 4;
  private static final int TELLING_WORK = 10_000_000;

  private final Task task;
  private final Puzzle puzzle;
  private final Budget budget;
  private final Allowance allowance;
  private boolean paid;
  private @Nullable Prepared prepared;
  private @Nullable SpaceBuilder builder;
  private @Nullable Answers answers;

  /** The depth at which the latest turn began. */
  private int depthBefore;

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
      Cast cast = new Cast(puzzle.cast(), classes);
      prepared = new Prepared(rules, cast, new VariableOrder(cast, rules.constraints(), budget));
    }
    if (!task.forced() && isGettingNowhere()) {
      return new Result.Declined("its sets of states are too irregular");
    }
    Cast cast = prepared.cast;
    if (builder == null) {
      Encoding encoding = new Encoding(prepared.order.blocks(), new BoatLimits(puzzle));
      builder =
          new SpaceBuilder(
              puzzle, prepared.rules.constraints(), cast, encoding, new Bdd(allowance));
    }
    SpaceBuilder ready = builder;
    allowance.drawOn(budget);
    try {
      return DeepStack.call(ready.variables(), () -> search(cast, ready));
    } catch (NotLinear e) {
      return new Result.Declined("it takes only rules that compare sums of tallies");
    } catch (ArithmeticException e) {
      return new Result.Declined("it needs sums of at most 18 digits");
    }
  }

  @Override
  public BigInteger states() {
    return answers == null ? BigInteger.ZERO : answers.statesSoFar();
  }

  /** Layers keep finishing, with more states than the same work would visit one at a time. */
  @Override
  public boolean isMakingHeadway() {
    return answers != null
        && answers.search().depth() > depthBefore
        && states().compareTo(BigInteger.valueOf(allowance.work() / WORK_PER_STATE)) > 0;
  }

  private boolean isGettingNowhere() {
    if (answers == null || answers.search().depth() < TELLING_DEPTH) {
      return false;
    }
    long work = answers.search().workSinceLayer();
    return work > TELLING_WORK && states().compareTo(BigInteger.valueOf(work)) < 0;
  }

  private Result search(Cast cast, SpaceBuilder ready) {
    if (answers == null) {
      SymbolicSpace space = ready.build();
      answers =
          new Answers(cast.classes(), space, new BidirectionalSearch(space, allowance), allowance);
    }
    Answers found = answers;
    depthBefore = found.search().depth();
    Meeting meeting = found.search().run();
    if (meeting == null) {
      return new Result.Exhausted(found);
    }
    return new Result.Solved(meeting.crossings(), asker -> found.plan(meeting, asker), null);
  }

  private Result.@Nullable Declined refusal() {
    if (task.want() == Task.Want.EVERY_PLAN) {
      return new Result.Declined("it finds one plan, and neither counts nor lists them");
    }
    if (puzzle.scoring().objective() != Objective.CROSSINGS) {
      return new Result.Declined("it minimizes only crossings");
    }
    if (!task.forced() && puzzle.river().size() > MAX_PLACES) {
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
    return classes.size() > MAX_CLASSES
        || classes.stream().anyMatch(alike -> alike.patterns() > MAX_PATTERNS);
  }
}
