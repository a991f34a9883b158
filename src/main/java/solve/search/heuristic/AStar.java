package solve.search.heuristic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.search.Result;
import solve.search.heuristic.bound.Bounds;
import solve.search.heuristic.bound.LowerBound;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.PathCost;
import solve.search.heuristic.model.SafetyCheck;
import solve.search.heuristic.model.State;

/**
 * A* with partial expansion. The <em>threshold</em> is the least cost that a plan may still have. A
 * node makes only the successors whose bound is within it, one at a time, and then goes back into
 * the queue under the least bound that it passed over. Ties go to the newest node, so within one
 * threshold the search is depth-first, and a tight bound costs about one node for each crossing.
 */
final class AStar {
  /** A state, and the cheapest way to it that is known. */
  private static final class Node {
    final State state;
    final long cost;
    final @Nullable Node parent;
    final @Nullable Load load;

    Node(State state, long cost, @Nullable Node parent, @Nullable Load load) {
      this.state = state;
      this.cost = cost;
      this.parent = parent;
      this.load = load;
    }
  }

  /** One pass over the loads of a node, for the plans that cost at most a threshold. */
  private static final class Expansion implements Comparable<Expansion> {
    final Node node;
    final long threshold;
    final long serial;
    @Nullable LoadEnumerator loads;
    long leastPassedOver = PathCost.INFINITE;

    Expansion(Node node, long threshold, long serial) {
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

  /** What is worked out once for all the loads of a state. Only the latest is kept. */
  private record View(State state, LowerBound.Estimator estimator, SafetyCheck safety) {}

  private final Model model;
  private final LowerBound bound;
  private final List<Load> suggestions;
  private final Budget budget;
  private final Map<State, Node> cheapest = new HashMap<>();
  private final PriorityQueue<Expansion> queue = new PriorityQueue<>();
  private @Nullable View view;
  private long serial;
  private long threshold;
  private int depth;
  private long workSinceDeeper;
  private long unpaid;

  /** Begins at a start that is no goal, and from which no plan costs less than the threshold. */
  AStar(Bounds bounds, long threshold, Budget budget) {
    this.model = bounds.model();
    this.bound = bounds.best();
    this.suggestions = bounds.suggestions();
    this.unpaid = bounds.work();
    this.budget = budget;
    this.threshold = threshold;
    Node root = new Node(model.start(), 0, null, null);
    cheapest.put(root.state, root);
    enqueue(root, threshold);
  }

  /** Searches on. Returns null once it has done so much work without getting any deeper. */
  @Nullable Result run(long patience) {
    while (workSinceDeeper < patience) {
      pay();
      Expansion next = queue.peek();
      if (next == null || PathCost.time(next.threshold) > model.deadline()) {
        return new Result.Exhausted(null);
      }
      threshold = next.threshold;
      if (PathCost.time(threshold) >= PathCost.MAX_TIME) {
        return new Result.Declined("its times have too many digits");
      }
      Node child = advance(next);
      if (child != null && model.isGoal(child.state)) {
        return new Result.Solved(
            PathCost.crossings(child.cost), any -> model.plan(path(child)), null);
      }
    }
    return null;
  }

  /** Work is charged only here, between two steps, so the search can always be resumed. */
  private void pay() {
    long work = unpaid;
    unpaid = 0;
    workSinceDeeper += work;
    budget.work(work);
  }

  /** Looks at one more load, and returns the node that it leads to, if that is a new one. */
  private @Nullable Node advance(Expansion expansion) {
    Node node = expansion.node;
    View here = view(node.state);
    if (expansion.loads == null) {
      expansion.loads = new LoadEnumerator(model, node.state, suggestions);
    }
    Load load = expansion.loads.next();
    unpaid += 10L + expansion.loads.steps() + bound.effort();
    if (load == null) {
      queue.remove();
      // A node that has since been reached more cheaply leaves the rest to the newer one.
      if (expansion.leastPassedOver < PathCost.INFINITE && cheapest.get(node.state) == node) {
        enqueue(node, expansion.leastPassedOver);
      }
      return null;
    }
    long least = node.cost + here.estimator().through(load, threshold - node.cost);
    if (least > threshold) {
      expansion.leastPassedOver = Math.min(expansion.leastPassedOver, least);
      if (!load.isClosed()) {
        expansion.loads.skipExtensions();
      }
      return null;
    }
    if (!load.isClosed()) {
      return null;
    }
    unpaid += 2L * here.safety().effort() + 20L * load.size();
    return here.safety().allows(load) ? reach(node, load) : null;
  }

  private View view(State state) {
    if (view == null || !view.state().equals(state)) {
      view = new View(state, bound.from(state), new SafetyCheck(model, state));
      unpaid += 1000 + 7L * model.kinds() * model.places();
    }
    return view;
  }

  private @Nullable Node reach(Node parent, Load load) {
    Node child = new Node(parent.state.after(load), parent.cost + load.cost(), parent, load);
    Node known = cheapest.get(child.state);
    if (known != null && known.cost <= child.cost) {
      return null;
    }
    cheapest.put(child.state, child);
    enqueue(child, threshold);
    if (PathCost.crossings(child.cost) > depth) {
      depth = PathCost.crossings(child.cost);
      workSinceDeeper = 0;
    }
    budget.reached(cheapest.size(), depth);
    if (depth == PathCost.MAX_CROSSINGS) {
      throw new GiveUp(GiveUp.Limit.MEMORY);
    }
    return child;
  }

  private void enqueue(Node node, long atThreshold) {
    queue.add(new Expansion(node, atThreshold, serial++));
  }

  private static List<Load> path(Node goal) {
    List<Load> loads = new ArrayList<>();
    for (Node node = goal; node != null && node.load != null; node = node.parent) {
      loads.add(node.load);
    }
    Collections.reverse(loads);
    return loads;
  }

  long threshold() {
    return threshold;
  }

  int states() {
    return cheapest.size();
  }

  /** The most crossings on any path so far. */
  int depth() {
    return depth;
  }
}
