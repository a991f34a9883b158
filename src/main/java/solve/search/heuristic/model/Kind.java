package solve.search.heuristic.model;

import solve.puzzle.Goal;
import solve.space.symmetry.SymmetryClass;

/**
 * Travellers who can stand in for one another. Often there is just one.
 *
 * @param goal a place or {@link Goal#ANYWHERE}
 */
public record Kind(SymmetryClass alike, long weight, long time, boolean rows, int goal) {
  public int count() {
    return alike.size();
  }

  public boolean mustLeave(int place) {
    return goal != Goal.ANYWHERE && goal != place;
  }
}
