package solve.search;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.space.Folding;
import solve.space.RiverSpace;

/**
 * What the searches are asked. The start is safe, except that with {@code may-stay-aboard} the
 * place where the boat lies need not be.
 *
 * @param offers takes legal plans that may not be the best
 * @param spaces the compiled puzzles so far, which all searches share
 */
public record Task(
    Puzzle puzzle, Want want, Consumer<Plan> offers, Map<Folding, RiverSpace> spaces) {
  /** How much must be known about the shortest plans. */
  public enum Want {
    PLAN,
    /** All shortest plans, to count or to list them. */
    EVERY_PLAN
  }

  public Task(Puzzle puzzle, Want want) {
    this(puzzle, want, plan -> {});
  }

  public Task(Puzzle puzzle, Want want, Consumer<Plan> offers) {
    this(puzzle, want, offers, new HashMap<>());
  }

  /** The compiled puzzle, in which interchangeable travellers are counted and not told apart. */
  public RiverSpace space() {
    return space(Folding.INTERCHANGEABLE);
  }

  /** The compiled puzzle. It is compiled only once, since it holds nothing of any search. */
  public RiverSpace space(Folding folding) {
    if (!spaces.containsKey(folding)) {
      spaces.put(folding, new RiverSpace(puzzle, folding));
    }
    return spaces.get(folding);
  }

  /** The refusal of a search that needs one boat and reversible crossings, or else null. */
  public Result.@Nullable Declined unlessReversible() {
    if (puzzle.hasBoatsEverywhere() || puzzle.boat().crew() == 0) {
      return new Result.Declined("it needs one boat, which never moves empty");
    }
    if (!space().isReversible()) {
      return new Result.Declined(
          "it takes no counters, costs or trips, and no rule that reads the crossing or a list");
    }
    return null;
  }
}
