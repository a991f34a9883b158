package solve.search.explicit;

import java.math.BigInteger;
import solve.budget.Budget;
import solve.puzzle.Objective;
import solve.search.BreadthFirst;
import solve.search.Dijkstra;
import solve.search.Explored;
import solve.search.GraphSearch;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;
import solve.space.RiverSpace;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.Folding;

/**
 * Visits one state at a time: breadth-first for the fewest crossings, and otherwise by Dijkstra.
 */
public final class ExplicitSearch implements Search {
  /** So many layers in one turn mean a deep and narrow space, which no other search does better. */
  private static final int HEADWAY = 64;

  /** Past 2^this placings, only strict rules can leave few enough states for this search. */
  private static final int LOG_OF_VAST = 32;

  private final Task task;
  private final RiverSpace space;
  private final GraphSearch<FoldedCrossing> search;
  private final boolean vast;
  private int depthBefore;

  public ExplicitSearch(Task task, Budget budget) {
    this(task, new RiverSpace(task.puzzle(), Folding.ALIKE), budget);
  }

  public ExplicitSearch(Task task, RiverSpace space, Budget budget) {
    this.task = task;
    this.space = space;
    this.vast = space.bits() > LOG_OF_VAST && space.decoder().logOfPlacings() > LOG_OF_VAST;
    if (task.puzzle().scoring().objective() == Objective.CROSSINGS) {
      this.search = new BreadthFirst<>(space, task.extent(), budget);
    } else {
      this.search = new Dijkstra<>(space, space.limits().deadline(), task.extent(), budget);
    }
  }

  @Override
  public Result run() {
    depthBefore = search.depth();
    return new Explored(space, search.run()).result(task);
  }

  @Override
  public BigInteger states() {
    return BigInteger.valueOf(search.size());
  }

  @Override
  public double promise() {
    return vast ? 0.125 : 1;
  }

  @Override
  public boolean isMakingHeadway() {
    return search.depth() - depthBefore >= HEADWAY;
  }
}
