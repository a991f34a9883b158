package solve.search;

import org.jspecify.annotations.Nullable;
import solve.puzzle.Puzzle;
import solve.space.rules.LoweredRules;

/**
 * What a search is asked. The start is safe, but with {@code may-stay-aboard} the boat's own place
 * need not be.
 *
 * @param forced whether no other search will be tried, so that this one declines only what it
 *     cannot do, and not what it does badly
 */
public record Task(Puzzle puzzle, Want want, boolean forced) {
  /** How much must be known of the shortest plans. */
  public enum Want {
    /**
     * Only the amount that is minimized, so a plan of least time need not have fewest crossings.
     */
    NUMBER,
    PLAN,
    /** All of them, to count or to list. */
    EVERY_PLAN
  }

  /** How far a search over states must go. */
  public Extent extent() {
    return want == Want.EVERY_PLAN ? Extent.NEAREST_GOALS : Extent.FIRST_GOAL;
  }

  /** The refusal for a puzzle that only the explicit search takes, or null for any other. */
  public Result.@Nullable Declined needsExplicitSearch() {
    if (puzzle.hasBoatsEverywhere() || puzzle.boat().crew() == 0) {
      return new Result.Declined("it needs one boat, which never moves empty");
    }
    if (!LoweredRules.of(puzzle).isPlain()) {
      return new Result.Declined(
          "it takes no counters, costs or trips, and no rule that reads the crossing or a list");
    }
    return null;
  }
}
