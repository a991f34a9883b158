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
 */
public final class Task {
  /** How much must be known about the shortest plans. */
  public enum Want {
    PLAN,
    /** All shortest plans, to count or to list them. */
    EVERY_PLAN
  }

  private final Puzzle puzzle;
  private final Want want;
  private final Consumer<Plan> offers;
  private final Map<Folding, RiverSpace> spaces = new HashMap<>();

  public Task(Puzzle puzzle, Want want) {
    this(puzzle, want, plan -> {});
  }

  public Task(Puzzle puzzle, Want want, Consumer<Plan> offers) {
    this.offers = offers;
    this.puzzle = puzzle;
    this.want = want;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public Want want() {
    return want;
  }

  /** Passes on a legal plan that may not be the best. */
  public void offer(Plan plan) {
    offers.accept(plan);
  }

  /** The compiled puzzle, in which interchangeable travellers are counted and not told apart. */
  public RiverSpace space() {
    return space(Folding.INTERCHANGEABLE);
  }

  /**
   * The compiled puzzle. It is compiled once and shared by all searches, since it holds nothing of
   * any of them.
   */
  public RiverSpace space(Folding folding) {
    RiverSpace space = spaces.get(folding);
    if (space == null) {
      space = new RiverSpace(puzzle, folding);
      spaces.put(folding, space);
    }
    return space;
  }

  /**
   * The refusal of a search that needs one boat and reversible crossings, or null if it has them.
   */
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
