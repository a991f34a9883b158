package solve.search;

import solve.budget.Budget;
import solve.space.Moves;
import solve.space.StateSpace;

/** The moves into a state of a reversible space, which are the moves from it turned round. */
public final class ReversedMoves<M> implements Moves<M> {
  private final StateSpace<M> space;
  private final Moves<M> successors;

  public ReversedMoves(StateSpace<M> space, Budget budget) {
    this.space = space;
    this.successors = space.successors(budget);
  }

  @Override
  public void of(long[] state) {
    successors.of(state);
  }

  @Override
  public boolean next() {
    return successors.next();
  }

  @Override
  public long[] neighbour() {
    return successors.neighbour();
  }

  @Override
  public long cost() {
    return successors.cost();
  }

  @Override
  public M move() {
    return space.reverse(successors.move());
  }
}
