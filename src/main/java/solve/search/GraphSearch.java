package solve.search;

import solve.budget.Budget;
import solve.space.Moves;
import solve.space.StateSpace;

/** A search that labels one state at a time, and can go on after it has run out of work. */
public abstract class GraphSearch<M> {
  final StateSpace<M> space;
  final Extent extent;
  final Budget budget;
  final Labels<M> labels;
  final StateTable table;
  final Moves<M> moves;

  /** Whether a move that only ties with the best path to a state must be stored. */
  final boolean keepsTies;

  /** The state being expanded, and how many of its moves have been followed. */
  final long[] state;

  long followed;

  GraphSearch(StateSpace<M> space, boolean hasCosts, Extent extent, Budget budget) {
    this.space = space;
    this.extent = extent;
    this.budget = budget;
    this.labels = new Labels<>(space, hasCosts);
    this.table = labels.table();
    this.moves = space.successors(budget);
    this.keepsTies = labels.storesMoves() && extent == Extent.NEAREST_GOALS;
    this.state = new long[space.width()];
  }

  /** Searches to the end, from where the last call was interrupted. */
  public abstract Labels<M> run();

  public final long size() {
    return table.size();
  }

  /** How many moves from the start the search has come. */
  public abstract int depth();

  /** Points the cursor at the first move of {@link #state} that has not been followed. */
  final void openMoves() {
    moves.of(state);
    for (long skipped = 0; skipped < followed; skipped++) {
      moves.next();
    }
  }
}
