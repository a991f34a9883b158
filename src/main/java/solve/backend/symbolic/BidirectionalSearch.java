package solve.backend.symbolic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.backend.symbolic.bdd.Bdd;
import solve.space.symmetry.FoldedCrossing;

/**
 * Grows layers from the start and from the goals until they meet. Diagrams are largest in the
 * middle of a long search, so two short ones can cost far less.
 */
final class BidirectionalSearch {
  /** Garbage holds results that later layers use again, so it is left until there is this much. */
  private static final int FIRST_COLLECTION = 1 << 22;

  /** The cost of turning to another layer, in the steps of an operation. */
  private static final int STEPS_PER_LAYER = 16;

  private final Bdd bdd;
  private final Allowance allowance;
  private final Layers forward;
  private final Layers backward;

  /** The steps spent going forward, less those spent going backward. */
  private long lead;

  private boolean goingForward = true;
  private long stepsBefore;
  private int liveNodes;

  BidirectionalSearch(SymbolicSpace space, Allowance allowance) {
    this.bdd = space.bdd();
    this.allowance = allowance;
    this.backward = new Layers(space, space.goals());
    this.forward = new Layers(space, space.start());
    this.stepsBefore = allowance.steps();
  }

  int depth() {
    return forward.depth() + backward.depth();
  }

  BigInteger states() {
    return forward.states().add(backward.states());
  }

  /**
   * Returns a state on a shortest path, in the last layer of both ends, or null if there is none.
   */
  Layers.@Nullable State run() {
    while (!forward.isComplete() && !backward.isComplete()) {
      allowance.charge(STEPS_PER_LAYER, bdd.size());
      for (int boat = 0; boat < forward.last().length; boat++) {
        int common = bdd.and(forward.last()[boat], backward.last()[boat]);
        if (common != Bdd.FALSE) {
          return new Layers.State(boat, bdd.anyOf(common));
        }
      }
      expand(goingForward ? forward : backward);
      long spent = allowance.steps() - stepsBefore;
      stepsBefore += spent;
      lead += goingForward ? spent : -spent;
      goingForward = lead <= 0;
    }
    return null;
  }

  /** The whole path through the state that {@link #run} returned. */
  List<FoldedCrossing> pathThrough(Layers.State middle) {
    List<FoldedCrossing> path = new ArrayList<>(forward.pathTo(middle, forward.depth()));
    path.addAll(backward.pathBack(middle, backward.depth()));
    return path;
  }

  /** The layers from the start, carried on to the end if it was the other search that ran out. */
  Layers everythingReachable() {
    while (!forward.isComplete()) {
      allowance.charge(STEPS_PER_LAYER, bdd.size());
      expand(forward);
    }
    return forward;
  }

  private void expand(Layers layers) {
    layers.expand();
    allowance.atDepth(depth());
    long room =
        Math.min(Math.max(FIRST_COLLECTION, liveNodes), (allowance.mostNodes() - liveNodes) / 2);
    if (bdd.size() > liveNodes + room) {
      bdd.collectGarbage();
      liveNodes = bdd.size();
    }
  }
}
