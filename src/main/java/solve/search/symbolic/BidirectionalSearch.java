package solve.search.symbolic;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import solve.search.symbolic.bdd.Bdd;

/**
 * Grows layers from the start and from the goals until they meet. One layer can cost a hundred
 * times all those before it, with no warning. So the work is cut into slices, each in proportion to
 * all the work so far, and the end that has had less goes next. A layer that overruns its slice is
 * put aside, and a {@linkplain Meeting#byShortcut shortcut} gets a longer slice to make it
 * needless.
 */
final class BidirectionalSearch {
  /** Garbage holds results that later layers use again, so it is left until there is this much. */
  private static final int FIRST_COLLECTION = 1 << 22;

  /** The cost of starting a slice, in the steps of an operation. */
  private static final int STEPS_PER_SLICE = 16;

  private final SymbolicSpace space;
  private final Bdd bdd;
  private final Allowance allowance;
  private final Layers forward;
  private final Layers backward;
  private @Nullable Meeting meeting;
  private long workAtLayer;
  private int liveNodes;

  /** The steps spent going forward, less those spent going backward. */
  private long lead;

  private long sliceStart;
  private boolean shortcutIsNext;

  // The depths at which these were last done to the end.
  private int shortcutDepth = -1;
  private int comparedDepth = -1;

  BidirectionalSearch(SymbolicSpace space, Allowance allowance) {
    this.space = space;
    this.bdd = space.bdd();
    this.allowance = allowance;
    this.backward = new Layers(space, space.goals());
    this.forward = new Layers(space, space.start());
    this.sliceStart = allowance.steps();
  }

  int depth() {
    return forward.depth() + backward.depth();
  }

  /** How many states the two ends have reached. */
  BigInteger states() {
    BigInteger states = space.count(forward.last()).add(space.count(backward.last()));
    // Until they meet, they have none in common.
    return meeting == null
        ? states
        : states.subtract(space.count(forward.last().intersection(backward.last())));
  }

  /** The work since a layer was last finished. */
  long workSinceLayer() {
    return allowance.work() - workAtLayer;
  }

  /** Returns where a shortest plan passes, or null if there is no plan. */
  @Nullable Meeting run() {
    while (true) {
      if (comparedDepth < depth()) {
        compareEnds();
      }
      if (meeting != null || forward.isComplete() || backward.isComplete()) {
        return meeting;
      }
      runSlice();
    }
  }

  /** The layers from the start, carried on to the end if it was the other search that ran out. */
  Layers everythingReachable() {
    while (!forward.isComplete()) {
      allowance.charge(STEPS_PER_SLICE, bdd.size());
      forward.expand();
      collectGarbage();
    }
    return forward;
  }

  private void compareEnds() {
    meeting = Meeting.atState(forward, backward);
    comparedDepth = depth();
    allowance.atDepth(depth());
    collectGarbage();
    workAtLayer = allowance.work();
  }

  private void runSlice() {
    allowance.charge(STEPS_PER_SLICE, bdd.size());
    long sliceEnd = sliceStart + (shortcutIsNext ? 2 * sliceStart : sliceStart / 2);
    if (shortcutIsNext) {
      if (allowance.runUntil(
          sliceEnd, () -> meeting = Meeting.byShortcut(space, forward, backward))) {
        shortcutDepth = depth();
      }
      shortcutIsNext = false;
    } else {
      Layers end = lead <= 0 ? forward : backward;
      shortcutIsNext = !allowance.runUntil(sliceEnd, end::expand) && shortcutDepth < depth();
      long spent = allowance.steps() - sliceStart;
      lead += lead <= 0 ? spent : -spent;
    }
    sliceStart = allowance.steps();
  }

  /** Collects once the nodes have doubled, or have used half of the room that a limit leaves. */
  private void collectGarbage() {
    long room = (allowance.mostNodes() - liveNodes) / 2;
    if (bdd.size() - liveNodes > Math.min(room, Math.max(FIRST_COLLECTION, liveNodes))) {
      bdd.collectGarbage();
      liveNodes = bdd.size();
    }
  }
}
