package solve.search.heuristic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Plan;
import solve.space.FoldedCrossing;
import solve.space.PlanUnfolder;

/** A path from the start: the state where it ends, its last step, and the path before that. */
record PathNode(int state, long cost, @Nullable PathNode parent, @Nullable Load load) {
  /** The path of no crossings. A search numbers its start first. */
  static final PathNode START = new PathNode(0, 0, null, null);

  Plan plan(Model model) {
    List<FoldedCrossing> path = new ArrayList<>();
    for (PathNode node = this; node != null && node.load != null; node = node.parent) {
      List<FoldedCrossing.Part> parts = new ArrayList<>();
      for (int kind : node.load.kinds()) {
        parts.add(new FoldedCrossing.Part(model.kinds[kind].members(), node.load.from(), 1, 1));
      }
      path.add(new FoldedCrossing(node.load.from(), node.load.to(), parts));
    }
    Collections.reverse(path);
    return new PlanUnfolder(model.space.classes(), path).plan();
  }
}
