package solve.search.bitset;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;
import solve.space.RiverSpace;
import solve.space.rules.Constraint;
import solve.space.rules.LoweredRules;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.Folding;

/**
 * Runs {@link Layers} on the puzzles that suit it. If work runs out while it is being set up, the
 * next turn sets it up afresh.
 */
public final class BitsetSearch implements Search {
  private static final int MAX_TRAVELLERS = 32;

  /** With more loads than this, listing them all costs more than the search can save. */
  static final int LOG_OF_MOST_LOADS = 18;

  private static final int MAX_LOADS = 1 << LOG_OF_MOST_LOADS;

  /** Up to here the explicit search is over before this one would be set up. */
  private static final int FEWEST_TRAVELLERS = 13;

  /** This search takes 2^6 states at a time, so folding has to save more than that. */
  private static final double LOG_OF_GAIN = 6;

  private static final double LEAST_SAFE_SHARE = 1.0 / 512;

  /** The work of compiling a rule, or of turning a load into a mask and sorting it. */
  private static final int SET_UP = 50;

  private final Task task;
  private final Budget budget;
  private @Nullable Banks banks;
  private @Nullable Layers layers;

  public BitsetSearch(Task task, Budget budget) {
    this.task = task;
    this.budget = budget;
  }

  @Override
  public Result run() {
    Result.Declined declined = layers == null ? prepare() : null;
    if (declined != null) {
      return declined;
    }
    return new BitsetResult(requireNonNull(banks), requireNonNull(layers).run()).result(task);
  }

  @Override
  public BigInteger states() {
    return BigInteger.valueOf(layers == null ? 0 : layers.size());
  }

  private Result.@Nullable Declined prepare() {
    Result.Declined declined = refusal();
    if (declined != null) {
      return declined;
    }
    List<Constraint> rules = LoweredRules.of(task.puzzle()).constraints();
    budget.work((long) SET_UP * (rules.size() + 1) * task.puzzle().everyone().heads());
    RiverSpace space = new RiverSpace(task.puzzle(), Folding.SPELLED_OUT);
    banks = new Banks(space);
    if (!task.forced() && areSafeStatesRare(banks, rules)) {
      return new Result.Declined("safe states are too rare");
    }
    List<FoldedCrossing> listed = space.loads(MAX_LOADS, budget);
    if (listed == null) {
      return new Result.Declined(
          "it takes at most " + Decimals.grouped(MAX_LOADS) + " different loads");
    }
    budget.work((long) SET_UP * listed.size());
    long[] loads = new long[listed.size()];
    for (int load = 0; load < loads.length; load++) {
      for (FoldedCrossing.Part part : listed.get(load).parts()) {
        loads[load] |= Banks.bit(part.alike());
      }
    }
    layers = new Layers(banks, new Loads(banks, loads), rules, task.extent(), budget);
    return null;
  }

  /** Bitsets that are nearly empty are wasted. */
  private boolean areSafeStatesRare(Banks all, List<Constraint> rules) {
    return !rules.isEmpty()
        && (new BankJudge(all, rules, 0).safeShare(budget) < LEAST_SAFE_SHARE
            || new BankJudge(all, rules, 1).safeShare(budget) < LEAST_SAFE_SHARE);
  }

  private Result.@Nullable Declined refusal() {
    Puzzle puzzle = task.puzzle();
    long heads = puzzle.everyone().heads();
    if (puzzle.river().size() > 2 || heads > MAX_TRAVELLERS) {
      return new Result.Declined(
          "it needs two banks and at most " + MAX_TRAVELLERS + " travellers");
    }
    if (puzzle.scoring().objective() != Objective.CROSSINGS) {
      return new Result.Declined("it minimizes only crossings");
    }
    if (task.want() == Task.Want.EVERY_PLAN
        && puzzle.cast().stream().anyMatch(traveller -> traveller.count() > 1)) {
      return new Result.Declined(
          "it tells the members of a crowd apart, so it would count each plan many times");
    }
    if (!task.forced()
        && (heads < FEWEST_TRAVELLERS
            || heads - new RiverSpace(puzzle, Folding.ALIKE).decoder().logOfPlacings()
                >= LOG_OF_GAIN)) {
      return new Result.Declined("the explicit search is quicker");
    }
    return task.needsExplicitSearch();
  }
}
