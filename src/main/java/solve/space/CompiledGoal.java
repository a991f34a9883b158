package solve.space;

import solve.puzzle.Goal;
import solve.puzzle.Puzzle;

/**
 * What a search may know of the goal: a test for states, and the places that it demands.
 *
 * <p>Every goal state has everyone at those places, so a bound may count the crossings that they
 * take. The reverse holds only if the goal {@linkplain #isOnlyPlaces is only places}.
 */
public final class CompiledGoal {
  private final Goal goal;
  private final boolean mayStayAboard;
  private final StateLayout layout;
  private final CompiledRules rules;

  CompiledGoal(Puzzle puzzle, StateLayout layout, CompiledRules rules) {
    this.goal = puzzle.goal();
    this.mayStayAboard = puzzle.boat().mayStayAboard();
    this.layout = layout;
    this.rules = rules;
  }

  /** Only the words of a state are read, so the array may be longer. */
  public boolean isMetBy(long[] state) {
    int boat = layout.boat(state);
    if (!layout.isEveryoneAtGoal(state) || !boatMayEndAt(boat)) {
      return false;
    }
    if (!mayStayAboard && isOnlyPlaces()) {
      return true;
    }
    long[] readings = rules.newReadings();
    rules.setReadings(state, layout.decode(state), readings);
    return (!mayStayAboard || rules.isSafeAt(boat, readings.clone()))
        && (rules.until == null || rules.until.value(readings, rules.readingsBase) != 0);
  }

  /** Where a traveller must end, or {@link Goal#ANYWHERE}. */
  public int placeOf(int traveller) {
    return goal.places().get(traveller);
  }

  public boolean boatMayEndAt(int place) {
    return goal.boat() == Goal.ANYWHERE || goal.boat() == place;
  }

  /** Whether there is no {@code until}. */
  public boolean isOnlyPlaces() {
    return rules.until == null;
  }

  /** Whether the goal is one place for each traveller, and nothing else. */
  public boolean isOneArrangement() {
    return isOnlyPlaces() && !goal.places().contains(Goal.ANYWHERE);
  }
}
