package solve.search.symbolic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.search.symbolic.StateSet.State;
import solve.search.symbolic.SymbolicSpace.Route;
import solve.space.FoldedCrossing;

/**
 * Where the searches from the two ends touch.
 *
 * @param near a state of the last layer from the start
 * @param far a state of the last layer from the goals: the same, or one crossing on
 */
record Meeting(Layers forward, State near, State far, Layers backward) {
  /** At a state that is in the last layer of both, if there is one. */
  static @Nullable Meeting atState(Layers forward, Layers backward) {
    State common = forward.last().intersection(backward.last()).any();
    return common == null ? null : new Meeting(forward, common, common, backward);
  }

  /** At a crossing from one last layer to the other. Finding one is far cheaper than an image. */
  private static @Nullable Meeting atCrossing(
      SymbolicSpace space, Layers forward, Layers backward) {
    State near = space.anyNextTo(forward.last(), backward.last());
    if (near == null) {
      return null;
    }
    State far = requireNonNull(space.anyNextTo(backward.last(), space.setOf(near)));
    return new Meeting(forward, near, far, backward);
  }

  /**
   * Tries to join two searches that have no state in common, without another whole layer.
   *
   * <p>Say each has gone 2 crossings on two banks. If no crossing joins them, then no plan has 5
   * crossings, and none has 6 since the boat must end across. So any plan of 7 is shortest, however
   * it is found. This takes one promising state from each end, and sees whether a crossing joins
   * their neighbours. If not, nothing is proven, and the search must go on.
   */
  static @Nullable Meeting byShortcut(SymbolicSpace space, Layers forward, Layers backward) {
    Meeting direct = atCrossing(space, forward, backward);
    if (direct != null) {
      return direct;
    }
    Layers fromStart = forward.narrowedToward(space.goals());
    Layers fromGoal = backward.narrowedToward(space.start());
    fromStart.expand();
    if (!mayBeTwoApart(forward, backward)) {
      fromGoal.expand();
    }
    return atCrossing(space, fromStart, fromGoal);
  }

  /** Whether two crossings can take the boat from the new states of one to those of the other. */
  private static boolean mayBeTwoApart(Layers forward, Layers backward) {
    List<Integer> between = forward.routesOnward().stream().map(Route::to).toList();
    return backward.routesOnward().stream().anyMatch(route -> between.contains(route.to()));
  }

  int crossings() {
    return forward.depth() + (near.boat() == far.boat() ? 0 : 1) + backward.depth();
  }

  List<FoldedCrossing> path(SymbolicSpace space) {
    List<FoldedCrossing> path = new ArrayList<>(forward.pathTo(near, forward.depth()));
    if (near.boat() != far.boat()) {
      path.add(space.crossing(near, far));
    }
    List<FoldedCrossing> back = backward.pathTo(far, backward.depth());
    for (int i = back.size() - 1; i >= 0; i--) {
      path.add(back.get(i).reversed());
    }
    return path;
  }
}
