package solve.search.symbolic;

import org.jspecify.annotations.Nullable;
import solve.budget.Tuning;
import solve.search.symbolic.bdd.Bdd;
import solve.search.symbolic.bdd.WorkMeter;

/**
 * Grows layers from the start and from the goals until they meet. One layer can cost a hundred
 * times all those before it. So the work is cut into slices, each in proportion to all the work so
 * far, and the end that has had less goes next. A layer that overruns its slice is put aside, and a
 * {@linkplain Meeting#byShortcut shortcut} gets a longer slice to make it needless.
 */
final class BidirectionalSearch {
  /** Garbage holds results that later layers use again, so it is left until there is this much. */
  private static final int FIRST_COLLECTION = 1 << 22;

  /** The cost of starting a slice, in the steps of an operation. */
  private static final int STEPS_PER_SLICE = 16;

  private final SymbolicSpace space;
  private final Bdd bdd;
  private final WorkMeter meter;
  private final int firstCollection;
  private final Layers forward;
  private final Layers backward;
  private @Nullable Meeting meeting;
  private int liveNodes;

  /** The steps spent going forward, less those spent going backward. */
  private long lead;

  /** The steps of building the diagrams that do not count toward the length of a slice. */
  private final long stepsBeforeSlices;

  private long sliceStart;
  private boolean shortcutIsNext;

  // The depths at which a shortcut was last tried to the end, and the ends were last compared.
  private int shortcutDepth = -1;
  private int comparedDepth = -1;

  BidirectionalSearch(SymbolicSpace space, WorkMeter meter, Tuning tuning) {
    this.space = space;
    this.bdd = space.bdd();
    this.meter = meter;
    this.backward = new Layers(space, space.goals());
    this.forward = new Layers(space, space.start());
    this.sliceStart = meter.steps();
    this.firstCollection = tuning.size(FIRST_COLLECTION, 1);
    this.stepsBeforeSlices = Math.max(0, sliceStart - tuning.size(Integer.MAX_VALUE, 1));
  }

  private int depth() {
    return forward.depth() + backward.depth();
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

  private void compareEnds() {
    meeting = Meeting.atState(forward, backward);
    comparedDepth = depth();
    meter.atDepth(depth());
    collectGarbage();
  }

  private void runSlice() {
    meter.charge(STEPS_PER_SLICE, bdd.size());
    long soFar = sliceStart - stepsBeforeSlices;
    long sliceEnd = sliceStart + (shortcutIsNext ? 2 * soFar : soFar / 2);
    if (shortcutIsNext) {
      if (meter.runUntil(sliceEnd, () -> meeting = Meeting.byShortcut(space, forward, backward))) {
        shortcutDepth = depth();
      }
      shortcutIsNext = false;
    } else {
      Layers end = lead <= 0 ? forward : backward;
      shortcutIsNext = !meter.runUntil(sliceEnd, end::expand) && shortcutDepth < depth();
      long spent = meter.steps() - sliceStart;
      lead += lead <= 0 ? spent : -spent;
    }
    sliceStart = meter.steps();
  }

  /** Collects once the nodes have doubled, or have used half of the room that a limit leaves. */
  private void collectGarbage() {
    long room = (meter.maxNodes() - liveNodes) / 2;
    if (bdd.size() - liveNodes > Math.min(room, Math.max(firstCollection, liveNodes))) {
      bdd.collectGarbage();
      liveNodes = bdd.size();
    }
  }
}
