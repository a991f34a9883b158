package solve.backend.bitset;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.backend.Result;
import solve.backend.Search;
import solve.backend.Task;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.search.Budget;
import solve.space.RiverSpace;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.Folding;

/** Runs {@link Layers} on the puzzles that suit it. */
public final class BitsetSearch implements Search {
  private static final int MOST_TRAVELLERS = 32;

  /** With more loads than this, listing them all costs more than the search can save. */
  private static final int MOST_LOADS = 1 << 18;

  /** Up to here the explicit search is over before this one would be set up. */
  private static final int FEWEST_TRAVELLERS = 13;

  /** This search takes 2^6 states at a time, so folding has to save more than that. */
  private static final double LOG_OF_GAIN = 6;

  private static final double LEAST_SAFE_SHARE = 1.0 / 512;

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
    RiverSpace space = new RiverSpace(task.puzzle(), Folding.SPELLED_OUT);
    List<FoldedCrossing> listed = space.loads(MOST_LOADS, budget);
    if (listed == null) {
      return new Result.Declined(
          "it takes at most " + Decimals.grouped(MOST_LOADS) + " different loads");
    }
    long[] loads = new long[listed.size()];
    for (int load = 0; load < loads.length; load++) {
      for (FoldedCrossing.Part part : listed.get(load).parts()) {
        loads[load] |= Banks.bit(part.alike());
      }
    }
    banks = new Banks(space);
    layers = new Layers(banks, loads, task.extent(), budget);
    if (!task.forced() && layers.safeShare() < LEAST_SAFE_SHARE) {
      return new Result.Declined("safe states are too rare");
    }
    return null;
  }

  private Result.@Nullable Declined refusal() {
    Puzzle puzzle = task.puzzle();
    long heads = puzzle.everyone().heads();
    if (puzzle.river().size() > 2 || heads > MOST_TRAVELLERS) {
      return new Result.Declined(
          "it needs two banks and at most " + MOST_TRAVELLERS + " travellers");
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
