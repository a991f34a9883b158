package solve.search.heuristic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import solve.search.Result;
import solve.search.StateTable;

/**
 * A* with partial expansion. The <em>threshold</em> is the least cost that a plan may still have. A
 * node makes only the successors whose bound is within it, one at a time, and then goes back into
 * the queue under the least bound that it passed over. Ties go to the newest node, so within one
 * threshold the search is depth-first, and a tight bound costs about one node for each crossing.
 */
final class AStar {
  /** One pass over the loads of a node, for the plans that cost at most a threshold. */
  private static final class Expansion implements Comparable<Expansion> {
    final PathNode node;
    final long threshold;
    final long serial;
    @Nullable LoadSource loads;
    long loadsTried;
    long leastPassedOver = PathCost.INFINITE;

    Expansion(PathNode node, long threshold, long serial) {
      this.node = node;
      this.threshold = threshold;
      this.serial = serial;
    }

    @Override
    public int compareTo(Expansion other) {
      int order = Long.compare(threshold, other.threshold);
      return order != 0 ? order : Long.compare(other.serial, serial);
    }
  }

  private final Model model;
  private final List<LowerBound> bounds;
  private final LoadSource.Factory sources;
  private final StateTable states;

  /** For each state, the cost of the cheapest way to it. */
  private final List<Long> cheapest = new ArrayList<>(List.of(0L));

  private final PriorityQueue<Expansion> queue = new PriorityQueue<>();
  private final StateView view;
  private int viewed = -1;

  /** What each bound says in the state that is viewed. */
  private final List<LowerBound.Estimate> estimates = new ArrayList<>();

  private long serial;
  private long threshold;
  private int depth;

  /** Begins at a start that is no goal, and from which no plan costs less than the threshold. */
  AStar(Model model, List<LowerBound> bounds, LoadSource.Factory sources, long threshold) {
    this.model = model;
    this.bounds = bounds;
    this.sources = sources;
    this.threshold = threshold;
    this.states = new StateTable(model.space, model.budget.tuning());
    this.view = new StateView(model);
    states.add(model.space.start());
    enqueue(PathNode.START, threshold);
  }

  /** No plan costs less than this. */
  long threshold() {
    return threshold;
  }

  /** Searches on. Returns null once it has done the given work without getting any deeper. */
  @Nullable Result run(long patience) {
    long workWhenDeeper = model.budget.workCharged();
    while (model.budget.workCharged() - workWhenDeeper < patience) {
      Expansion next = queue.peek();
      if (next == null
          || next.threshold >= PathCost.INFINITE
          || model.costs.amount(next.threshold) > model.ceiling) {
        return new Result.Exhausted(null);
      }
      threshold = next.threshold;
      model.budget.proved(model.costs.amount(threshold), model.costs.crossings(threshold));
      if (model.costs.amount(threshold) >= model.costs.maxAmount()) {
        return new Result.Declined("its times or costs have too many digits");
      }
      PathNode child = advance(next);
      if (child == null) {
        continue;
      }
      int crossings = model.costs.crossings(child.cost());
      if (crossings > depth) {
        depth = crossings;
        workWhenDeeper = model.budget.workCharged();
      }
      model.budget.reached(states.size(), depth);
      if (depth == model.costs.maxCrossings()) {
        return new Result.Declined("its plans have too many crossings");
      }
      if (model.space.isGoal(states.get(child.state()))) {
        return new Result.Solved(crossings, any -> child.plan(model), null);
      }
    }
    return null;
  }

  /** Tries one more load, and returns the node that it leads to, if that is a new one. */
  private @Nullable PathNode advance(Expansion expansion) {
    PathNode node = expansion.node;
    lookAt(node.state());
    if (expansion.loads == null) {
      expansion.loads = sources.loads(view, node.cost() == 0, threshold - node.cost());
    }
    Load load = expansion.loads.next(view);
    if (load == null) {
      queue.remove();
      long least =
          Math.min(expansion.leastPassedOver, node.cost() + expansion.loads.leastWithheld());
      // A node that has since been reached more cheaply leaves the rest to the newer one.
      if (least < PathCost.INFINITE && cheapest.get(node.state()) == node.cost()) {
        enqueue(node, least);
      }
      return null;
    }
    model.budget.listed(++expansion.loadsTried);
    boolean promising = isWithinThreshold(expansion, load);
    if (!load.isClosed() && !promising) {
      expansion.loads.skipExtensions();
    }
    if (!load.isClosed() || !promising) {
      return null;
    }
    model.budget.work(view.judgingEffort(load));
    Load legal = view.judge(load);
    // Judging has revealed the cost and the counters, which may raise the bounds.
    if (legal == null || (!model.space.isReversible() && !isWithinThreshold(expansion, legal))) {
      return null;
    }
    return reach(node, legal);
  }

  private void lookAt(int state) {
    if (state != viewed) {
      viewed = state;
      view.show(states.get(state));
      estimates.clear();
      bounds.forEach(bound -> estimates.add(bound.at(view)));
      model.budget.work(200 + (1L + bounds.size()) * model.kinds.length * model.places);
    }
  }

  private boolean isWithinThreshold(Expansion expansion, Load load) {
    long allowance = threshold - expansion.node.cost();
    for (LowerBound.Estimate estimate : estimates) {
      model.budget.work(estimate.effort() + 2L * load.kinds().length);
      long least = estimate.through(load, allowance);
      if (least > allowance) {
        expansion.leastPassedOver =
            Math.min(expansion.leastPassedOver, expansion.node.cost() + least);
        return false;
      }
    }
    return true;
  }

  private @Nullable PathNode reach(PathNode parent, Load load) {
    int state = states.add(requireNonNull(load.target()));
    PathNode child =
        new PathNode(state, parent.cost() + model.costs.of(load), parent, load.closed());
    if (state == cheapest.size()) {
      cheapest.add(child.cost());
    } else if (child.cost() < cheapest.get(state)) {
      cheapest.set(state, child.cost());
    } else {
      return null;
    }
    enqueue(child, threshold);
    return child;
  }

  private void enqueue(PathNode node, long atThreshold) {
    queue.add(new Expansion(node, atThreshold, serial++));
  }
}
